// Lamport's algorithm with arrays instead of a queue (one slot per process, like in Garg's textbook).
import lamport.model.*;

public class LamportArray implements MutexProcess<int[]>, Clocked {
	// a message is {tag, timestamp}
	static final int REQ = 0;
	static final int ACK = 1;
	static final int REL = 2;
	static final int INF = Integer.MAX_VALUE;

	int me, N;
	int[] v; // v[me] = my clock, v[j] = last stamp from j
	int[] q; // q[j] = stamp of j's request, INF if none

	public LamportArray(int self, int processes) {
		me = self;
		N = processes;
		v = new int[N];
		q = new int[N];
		for (int j = 0; j < N; j++)
			q[j] = INF;
	}

	void sendAll(int tag, Network<int[]> net) {
		for (int j = 0; j < N; j++)
			if (j != me)
				net.send(j, new int[] { tag, v[me] });
	}

	public void request(Network<int[]> net) {
		v[me]++;
		q[me] = v[me];
		sendAll(REQ, net);
	}

	public void receive(int src, int[] m, Network<int[]> net) {
		int t = m[1];
		v[src] = Math.max(v[src], t);
		v[me] = Math.max(v[me], t) + 1;
		switch (m[0]) {
		case REQ:
			q[src] = t;
			net.send(src, new int[] { ACK, v[me] });
			break;
		case REL:
			q[src] = INF;
			break;
		default:
			break;
		}
	}

	boolean greater(int t1, int p1, int t2, int p2) {
		if (t2 == INF) return false;
		return t1 > t2 || (t1 == t2 && p1 > p2);
	}

	public boolean mayEnter() {
		for (int j = 0; j < N; j++) {
			if (j == me) continue;
			if (greater(q[me], me, q[j], j)) return false;
			if (greater(q[me], me, v[j], j)) return false;
		}
		return true;
	}

	public void release(Network<int[]> net) {
		q[me] = INF;
		v[me]++;
		sendAll(REL, net);
	}

	public long time() { return v[me]; }

	public long onAppSend() { v[me]++; return v[me]; }

	public void onAppReceive(long ts) { v[me] = Math.max(v[me], (int) ts) + 1; }
}

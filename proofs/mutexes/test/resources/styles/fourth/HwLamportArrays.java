// Lamport's algorithm in the array form: one request slot per process and a direct-dependency clock.
import java.util.Arrays;

import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class HwLamportArrays implements MutexProcess<HwLamportArrays.Packet>, Clocked {
	record Packet(String tag, long value) {}

	static final long INFINITY = Long.MAX_VALUE;

	final int myId;
	final int N;
	long[] v; // v[myId] is my clock, v[j] is the last stamp from j
	long[] q; // q[j] is j's request time, INFINITY if there is none

	public HwLamportArrays(int self, int processes) {
		myId = self;
		N = processes;
		v = new long[N];
		q = new long[N];
		Arrays.fill(q, INFINITY);
	}

	public void request(Network<Packet> network) {
		v[myId]++;
		q[myId] = v[myId];
		network.broadcast(new Packet("request", q[myId]));
	}

	public void release(Network<Packet> network) {
		q[myId] = INFINITY;
		v[myId]++;
		network.broadcast(new Packet("release", v[myId]));
	}

	public boolean mayEnter() {
		for (int j = 0; j < N; j++) {
			if (isGreater(q[myId], myId, q[j], j))
				return false;
			if (isGreater(q[myId], myId, v[j], j))
				return false;
		}
		return true;
	}

	static boolean isGreater(long entry1, int pid1, long entry2, int pid2) {
		if (entry2 == INFINITY)
			return false;
		return (entry1 > entry2) || ((entry1 == entry2) && (pid1 > pid2));
	}

	public void receive(int src, Packet p, Network<Packet> network) {
		long stamp = p.value();
		v[src] = Math.max(v[src], stamp);
		v[myId] = Math.max(v[myId], stamp) + 1;
		if (p.tag().equals("request")) {
			q[src] = stamp;
			network.send(src, new Packet("ack", v[myId]));
		} else if (p.tag().equals("release")) {
			q[src] = INFINITY;
		}
	}

	public long time() {
		return v[myId];
	}

	public long onAppSend() {
		v[myId] += 1;
		return v[myId];
	}

	public void onAppReceive(long timestamp) {
		v[myId] = Math.max(v[myId], timestamp) + 1;
	}
}

// Homework 4: Ricart-Agrawala with a reply counter and a list of deferred processes.
import java.util.*;
import lamport.model.*;

class RAMsg {
	String type;
	int sender;
	long ts;

	RAMsg(String type, int sender, long ts) {
		this.type = type;
		this.sender = sender;
		this.ts = ts;
	}

	public String toString() {
		return type + "(" + ts + ") from " + sender;
	}
}

public class RAMutexImpl implements MutexProcess<RAMsg>, Clocked {
	static final boolean DEBUG = false;

	int myId;
	int n;
	long clock;
	long myTs;
	int numReplies;
	boolean wantCS = false;
	ArrayList<Integer> deferred = new ArrayList<Integer>();

	public RAMutexImpl(int self, int processes) {
		myId = self;
		n = processes;
	}

	void log(String s) {
		if (DEBUG) System.out.println("[P" + myId + " t=" + clock + "] " + s);
	}

	public void request(Network<RAMsg> net) {
		clock = clock + 1;
		myTs = clock;
		wantCS = true;
		numReplies = 0;
		log("requesting");
		for (int i = 0; i < n; i++) {
			if (i == myId) continue;
			net.send(i, new RAMsg("REQUEST", myId, myTs));
		}
	}

	public void receive(int from, RAMsg m, Network<RAMsg> net) {
		if (m.ts > clock) clock = m.ts;
		clock++;
		log("got " + m);

		if (m.type.equals("REQUEST")) {
			// smaller timestamp wins, ties go to the smaller id
			if (wantCS && (myTs < m.ts || (myTs == m.ts && myId < m.sender))) {
				deferred.add(m.sender);
			} else {
				net.send(m.sender, new RAMsg("REPLY", myId, clock));
			}
		} else if (m.type.equals("REPLY")) {
			numReplies++;
		} else {
			System.err.println("unknown message " + m);
		}
	}

	public boolean mayEnter() {
		return numReplies == n - 1;
	}

	public void release(Network<RAMsg> net) {
		wantCS = false;
		clock++;
		log("leaving, deferred = " + deferred);
		for (int i = 0; i < deferred.size(); i++) {
			net.send(deferred.get(i), new RAMsg("REPLY", myId, clock));
		}
		deferred.clear();
	}

	public long time() { return clock; }

	public long onAppSend() {
		clock++;
		return clock;
	}

	public void onAppReceive(long t) {
		if (t > clock) clock = t;
		clock++;
	}
}

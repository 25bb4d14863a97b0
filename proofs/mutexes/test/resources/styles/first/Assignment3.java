// Assignment 3: Ricart-Agrawala with text messages such as "REQ:7" and "OK:9".
import java.util.*;
import lamport.model.*;

public class Assignment3 implements MutexProcess<String>, Clocked {
    static final boolean DEBUG = false;

    int myId;
    int total;
    long counter = 0;
    long requestTime = -1; // -1 means not requesting
    boolean inCS = false;
    boolean[] gotOk;
    ArrayList<Integer> later = new ArrayList<>();

    public Assignment3(int self, int processes) {
        this.myId = self;
        this.total = processes;
        gotOk = new boolean[processes];
    }

    void debug(String s) {
        if (DEBUG) System.out.printf("[%d @ %d] %s%n", myId, counter, s);
    }

    public void request(Network<String> network) {
        counter += 1;
        requestTime = counter;
        Arrays.fill(gotOk, false);
        gotOk[myId] = true; // dont need to ask myself
        network.broadcast("REQ:" + requestTime);
        debug("sent requests");
    }

    public void receive(int from, String message, Network<String> network) {
        if (message == null || from == myId) return; // just in case
        String[] parts = message.split(":");
        long theirTime = Long.parseLong(parts[1]);
        counter = Math.max(counter, theirTime) + 1;

        switch (parts[0]) {
            case "REQ":
                if (inCS) {
                    later.add(from);
                } else if (requestTime == -1) {
                    sendOk(from, network);
                } else if (theirTime < requestTime) {
                    sendOk(from, network);
                } else if (theirTime == requestTime && from < myId) {
                    // tie, lower id wins
                    sendOk(from, network);
                } else {
                    later.add(from);
                }
                break;
            case "OK":
                gotOk[from] = true;
                debug("oks = " + Arrays.toString(gotOk));
                break;
        }
    }

    void sendOk(int to, Network<String> network) {
        network.send(to, "OK:" + counter);
    }

    public boolean mayEnter() {
        boolean all = true;
        for (boolean ok : gotOk) {
            if (ok == false) all = false;
        }
        return all;
    }

    public void onEnter(Network<String> network) {
        inCS = true;
    }

    public void release(Network<String> network) {
        inCS = false;
        requestTime = -1;
        counter += 1;
        debug("leaving, have to answer " + later);
        for (int i = 0; i < later.size(); i++) {
            sendOk(later.get(i), network);
        }
        later = new ArrayList<>();
    }

    public long time() {
        return counter;
    }

    public long onAppSend() {
        counter += 1;
        return counter;
    }

    public void onAppReceive(long timestamp) {
        counter = Math.max(counter, timestamp) + 1;
    }
}

// Ricart-Agrawala with a reply counter and a list of deferred processes.
import java.util.*;
import lamport.model.*;

class Msg {
    String type;
    int sender;
    long ts;

    Msg(String type, int sender, long ts) {
        this.type = type;
        this.sender = sender;
        this.ts = ts;
    }

    public String toString() {
        return type + "(" + sender + "," + ts + ")";
    }
}

public class MyMutex implements MutexProcess<Msg>, Clocked {
    int id;
    int n;
    long clock = 0;
    long myTs = -1;
    int replies = 0;
    boolean wantCS = false;
    boolean inCS = false;
    ArrayList<Integer> waiting = new ArrayList<Integer>();

    public MyMutex(int self, int processes) {
        id = self;
        n = processes;
    }

    public void request(Network<Msg> network) {
        clock++;
        myTs = clock;
        wantCS = true;
        replies = 0;
        System.out.println("P" + id + " requesting at " + myTs);
        for (int i = 0; i < n; i++) {
            if (i == id) continue;
            network.send(i, new Msg("REQUEST", id, myTs));
        }
    }

    public void receive(int from, Msg m, Network<Msg> network) {
        if (m.ts > clock) clock = m.ts;
        clock++;
        // System.out.println("P" + id + " got " + m);
        if (m.type.equals("REQUEST")) {
            boolean meFirst = false;
            if (wantCS == true) {
                if (myTs < m.ts) meFirst = true;
                else if (myTs == m.ts && id < m.sender) meFirst = true;
            }
            if (inCS || meFirst) {
                System.out.println("P" + id + " defers " + m);
                waiting.add(m.sender);
            } else {
                network.send(m.sender, new Msg("OK", id, clock));
            }
        } else if (m.type.equals("OK")) {
            replies++;
        } else {
            System.out.println("unknown message?? " + m);
        }
    }

    public boolean mayEnter() {
        return replies == n - 1;
    }

    public void onEnter(Network<Msg> network) {
        inCS = true;
    }

    public void release(Network<Msg> network) {
        inCS = false;
        wantCS = false;
        clock++;
        for (int i = 0; i < waiting.size(); i++) {
            network.send(waiting.get(i), new Msg("OK", id, clock));
        }
        waiting.clear();
    }

    public long time() { return clock; }

    public long onAppSend() {
        clock++;
        return clock;
    }

    public void onAppReceive(long timestamp) {
        if (timestamp > clock) clock = timestamp;
        clock++;
    }
}

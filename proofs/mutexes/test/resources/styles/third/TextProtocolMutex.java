// Lamport's algorithm with plain text messages such as "REQ:7", ported from my sockets lab.
import java.util.*;
import lamport.model.*;

public class TextProtocolMutex implements MutexProcess<String>, Clocked {
    private boolean verbose = false;

    private int id;
    private int total;
    private long counter = 0;
    private HashMap<Integer, Long> requests = new HashMap<>(); // process -> time of its request
    private boolean[] acked;

    public TextProtocolMutex(int self, int processes) {
        id = self;
        total = processes;
        acked = new boolean[processes];
    }

    @Override
    public void request(Network<String> network) {
        counter += 1;
        requests.put(id, counter);
        acked = new boolean[total];
        acked[id] = true; // no need to ask myself
        network.broadcast("REQ:" + counter);
    }

    @Override
    public void receive(int from, String line, Network<String> network) {
        String[] parts = line.split(":");
        if (parts.length != 2) {
            System.out.println("Bad message: " + line);
            return;
        }
        long t = Long.parseLong(parts[1]);
        counter = Math.max(counter, t) + 1;
        if (verbose) {
            System.out.printf("%d <- %d  %s%n", id, from, line);
        }

        switch (parts[0]) {
            case "REQ":
                requests.put(from, t);
                network.send(from, "ACK:" + counter);
                break;
            case "ACK":
                acked[from] = true;
                break;
            case "REL":
                requests.remove(from);
                break;
        }
    }

    @Override
    public boolean mayEnter() {
        if (!requests.containsKey(id)) return false;
        for (boolean a : acked) {
            if (!a) return false;
        }
        // find who is at the front of the queue
        int best = -1;
        long bestTime = 0;
        for (Map.Entry<Integer, Long> e : requests.entrySet()) {
            int p = e.getKey();
            long t = e.getValue();
            if (best == -1 || t < bestTime || (t == bestTime && p < best)) {
                best = p;
                bestTime = t;
            }
        }
        return best == id;
    }

    @Override
    public void release(Network<String> network) {
        counter += 1;
        requests.remove(id);
        network.broadcast("REL:" + counter);
    }

    @Override
    public long time() {
        return counter;
    }

    @Override
    public long onAppSend() {
        counter += 1;
        return counter;
    }

    @Override
    public void onAppReceive(long timestamp) {
        counter = Math.max(counter, timestamp) + 1;
    }
}

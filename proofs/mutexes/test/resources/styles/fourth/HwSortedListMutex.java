// Lamport mutex with a hand-sorted linked list, counted acks and debug output.
import java.util.*;
import lamport.model.*;

public class HwSortedListMutex implements MutexProcess<HwSortedListMutex.Mail>, Clocked {

    static final boolean DEBUG = false;

    public static class Mail {
        public final String type;
        public final int sender;
        public final long time;

        public Mail(String type, int sender, long time) {
            this.type = type;
            this.sender = sender;
            this.time = time;
        }

        public String toString() {
            return type + "(" + time + ", P" + sender + ")";
        }
    }

    private int pid;
    private int numProcs;
    private long lamportTime = 0;
    private int numAcks = 0;
    private LinkedList<Mail> requestList = new LinkedList<Mail>();

    public HwSortedListMutex(int self, int processes) {
        pid = self;
        numProcs = processes;
    }

    private void log(String s) {
        if (DEBUG) System.out.println("[P" + pid + " t=" + lamportTime + "] " + s);
    }

    // keeps the list ordered by time, then by id
    private void insertSorted(Mail req) {
        int pos = 0;
        while (pos < requestList.size()) {
            Mail cur = requestList.get(pos);
            if (cur.time > req.time) break;
            if (cur.time == req.time && cur.sender > req.sender) break;
            pos++;
        }
        requestList.add(pos, req);
        log("queue is now " + requestList);
    }

    private void removeRequestOf(int who) {
        Iterator<Mail> it = requestList.iterator();
        while (it.hasNext()) {
            if (it.next().sender == who) {
                it.remove();
                return;
            }
        }
        System.err.println("WARNING: no request from " + who);
    }

    public void request(Network<Mail> network) {
        lamportTime++;
        numAcks = 0;
        Mail req = new Mail("REQUEST", pid, lamportTime);
        insertSorted(req);
        network.broadcast(req);
    }

    public void receive(int from, Mail mail, Network<Mail> network) {
        lamportTime = Math.max(lamportTime, mail.time) + 1;
        log("got " + mail);
        switch (mail.type) {
            case "REQUEST":
                insertSorted(mail);
                network.send(from, new Mail("ACK", pid, lamportTime));
                break;
            case "ACK":
                numAcks++;
                break;
            case "RELEASE":
                removeRequestOf(mail.sender);
                break;
            default:
                throw new RuntimeException("bad message " + mail);
        }
    }

    public boolean mayEnter() {
        if (requestList.isEmpty()) return false;
        return numAcks == numProcs - 1 && requestList.getFirst().sender == pid;
    }

    public void onEnter(Network<Mail> network) {
        log("*** entering CS ***");
    }

    public void release(Network<Mail> network) {
        lamportTime++;
        removeRequestOf(pid);
        network.broadcast(new Mail("RELEASE", pid, lamportTime));
    }

    public long time() {
        return lamportTime;
    }

    public long onAppSend() {
        lamportTime++;
        return lamportTime;
    }

    public void onAppReceive(long timestamp) {
        lamportTime = Math.max(lamportTime, timestamp) + 1;
    }
}

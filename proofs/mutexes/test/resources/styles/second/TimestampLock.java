// Lamport's algorithm with a TreeSet as the queue, a set of repliers and string message tags.
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import lamport.model.*;

public class TimestampLock implements MutexProcess<TimestampLock.Envelope>, Clocked {

    public record Envelope(String what, long clock) {}

    static class Claim implements Comparable<Claim> {
        final long clock;
        final int owner;

        Claim(long clock, int owner) {
            this.clock = clock;
            this.owner = owner;
        }

        @Override
        public int compareTo(Claim o) {
            if (clock < o.clock) return -1;
            if (clock > o.clock) return 1;
            return owner - o.owner;
        }

        @Override
        public String toString() {
            return "<" + clock + ", " + owner + ">";
        }
    }

    private final int rank;
    private final int size;
    private long lamportClock;
    private final TreeSet<Claim> claims = new TreeSet<>();
    private Set<Integer> repliedBy = new HashSet<>();

    public TimestampLock(int self, int processes) {
        rank = self;
        size = processes;
    }

    @Override
    public void request(Network<Envelope> network) {
        lamportClock += 1;
        repliedBy = new HashSet<>();
        claims.add(new Claim(lamportClock, rank));
        network.broadcast(new Envelope("request", lamportClock));
    }

    @Override
    public void receive(int from, Envelope env, Network<Envelope> network) {
        if (env == null) return;
        lamportClock = (env.clock() > lamportClock ? env.clock() : lamportClock) + 1;

        switch (env.what()) {
            case "request" -> {
                claims.add(new Claim(env.clock(), from));
                network.send(from, new Envelope("reply", lamportClock));
            }
            case "reply" -> repliedBy.add(from);
            case "release" -> {
                // not always the head: releases of different processes can arrive out of order
                Claim done = null;
                for (Claim c : claims) {
                    if (c.owner == from) done = c;
                }
                if (done != null) claims.remove(done);
            }
            default -> System.err.println("ignoring " + env);
        }
    }

    @Override
    public boolean mayEnter() {
        if (repliedBy.size() < size - 1) return false;
        return claims.first().owner == rank;
    }

    @Override
    public void onEnter(Network<Envelope> network) {
        System.out.printf("%d enters, queue = %s%n", rank, claims);
    }

    @Override
    public void release(Network<Envelope> network) {
        claims.pollFirst();
        lamportClock += 1;
        network.broadcast(new Envelope("release", lamportClock));
    }

    @Override
    public long time() {
        return lamportClock;
    }

    @Override
    public long onAppSend() {
        lamportClock += 1;
        return lamportClock;
    }

    @Override
    public void onAppReceive(long timestamp) {
        lamportClock = Math.max(timestamp, lamportClock) + 1;
    }
}

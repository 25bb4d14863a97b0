// Lamport's algorithm in the style of Garg's textbook: a direct-dependency clock v[] and a request array q[].
import java.util.Arrays;
import lamport.model.*;

public class DirectClockMutex implements MutexProcess<long[]>, Clocked
{
    // a message is { tag, timestamp }
    static final int REQ = 0, ACK = 1, REL = 2;
    static final long INF = Long.MAX_VALUE;

    private int me, N;
    private long[] v;   // v[me] is my clock, v[j] is the last stamp from j
    private long[] q;   // q[j] is j's request, INF if it has none

    public DirectClockMutex(int self, int processes)
    {
        me = self;
        N = processes;
        v = new long[N];
        q = new long[N];
        Arrays.fill(q, INF);
    }

    public void request(Network<long[]> net)
    {
        v[me]++;
        q[me] = v[me];
        net.broadcast(new long[] { REQ, q[me] });
    }

    public void release(Network<long[]> net)
    {
        v[me]++;
        q[me] = INF;
        net.broadcast(new long[] { REL, v[me] });
    }

    public void receive(int src, long[] m, Network<long[]> net)
    {
        long ts = m[1];
        v[src] = Math.max(v[src], ts);
        v[me] = Math.max(v[me], ts) + 1;

        switch ((int) m[0])
        {
            case REQ:
                q[src] = ts;
                net.send(src, new long[] { ACK, v[me] });
                break;
            case REL:
                q[src] = INF;
                break;
            default:
                break;  // an ack only moves the clock
        }
    }

    public boolean mayEnter()
    {
        for (int j = 0; j < N; j++)
        {
            if (isGreater(q[me], me, q[j], j)) return false;
            if (isGreater(q[me], me, v[j], j)) return false;
        }
        return true;
    }

    private static boolean isGreater(long t1, int p1, long t2, int p2)
    {
        if (t2 == INF) return false;
        return t1 > t2 || (t1 == t2 && p1 > p2);
    }

    public long time() { return v[me]; }
    public long onAppSend() { return ++v[me]; }
    public void onAppReceive(long ts) { v[me] = Math.max(v[me], ts) + 1; }
}

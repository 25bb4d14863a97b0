// Ricart-Agrawala with a reply counter and a boolean array of deferred replies.
import lamport.model.*;

public class HwRicartAgrawala implements MutexProcess<HwRicartAgrawala.Msg>, Clocked
{
    static final int REQ = 0;
    static final int REPLY = 1;

    static class Msg
    {
        int kind;
        long ts;

        Msg(int kind, long ts)
        {
            this.kind = kind;
            this.ts = ts;
        }
    }

    int me, n;
    long clk;
    long myTs;
    int outstanding;
    boolean requesting;
    boolean[] deferred;

    public HwRicartAgrawala(int self, int processes)
    {
        me = self;
        n = processes;
        deferred = new boolean[n];
    }

    public void request(Network<Msg> net)
    {
        requesting = true;
        clk = clk + 1;
        myTs = clk;
        outstanding = n - 1;
        for (int j = 0; j < n; j++)
        {
            if (j == me) continue;
            net.send(j, new Msg(REQ, myTs));
        }
    }

    public void receive(int from, Msg m, Network<Msg> net)
    {
        if (m.ts > clk) clk = m.ts;
        clk++;

        if (m.kind == REQ)
        {
            boolean iGoFirst = requesting && (myTs < m.ts || (myTs == m.ts && me < from));
            if (iGoFirst)
                deferred[from] = true;
            else
                net.send(from, new Msg(REPLY, clk));
        }
        else if (m.kind == REPLY)
        {
            outstanding--;
        }
    }

    public boolean mayEnter()
    {
        return outstanding == 0;
    }

    public void release(Network<Msg> net)
    {
        requesting = false;
        clk++;
        for (int j = 0; j < n; j++)
        {
            if (deferred[j])
            {
                deferred[j] = false;
                net.send(j, new Msg(REPLY, clk));
            }
        }
    }

    public long time() { return clk; }

    public long onAppSend() { clk++; return clk; }

    public void onAppReceive(long t)
    {
        if (t > clk) clk = t;
        clk++;
    }
}

// Ricart-Agrawala as in the Coulouris book (RELEASED / WANTED / HELD), counting the replies.
import java.util.LinkedList;
import java.util.Queue;

import lamport.model.*;

public class RicartAgrawala implements MutexProcess<RicartAgrawala.Msg>, Clocked
{
    enum State { RELEASED, WANTED, HELD }

    public static class Msg
    {
        String kind;
        int sender;
        long ts;

        Msg(String kind, int sender, long ts)
        {
            this.kind = kind;
            this.sender = sender;
            this.ts = ts;
        }

        public String toString()
        {
            return kind + "<" + ts + "," + sender + ">";
        }
    }

    int id;
    int n;
    long clock;
    long myTs;
    int replyCount;
    State state = State.RELEASED;
    Queue<Msg> waiting = new LinkedList<Msg>();

    public RicartAgrawala(int self, int processes)
    {
        id = self;
        n = processes;
    }

    public void request(Network<Msg> net)
    {
        state = State.WANTED;
        clock = clock + 1;
        myTs = clock;
        replyCount = 0;
        System.out.println("P" + id + " wants the CS at time " + myTs);
        net.broadcast(new Msg("REQUEST", id, myTs));
    }

    public void receive(int from, Msg m, Network<Msg> net)
    {
        if (m.ts > clock)
        {
            clock = m.ts;
        }
        clock = clock + 1;
        System.out.println("P" + id + " got " + m);

        if (m.kind.equals("REQUEST"))
        {
            boolean meFirst = myTs < m.ts || (myTs == m.ts && id < m.sender);
            if (state == State.HELD || (state == State.WANTED && meFirst))
            {
                waiting.add(m);
            }
            else
            {
                net.send(m.sender, new Msg("OK", id, clock));
            }
        }
        else if (m.kind.equals("OK"))
        {
            replyCount++;
        }
        else
        {
            System.out.println("unknown message?? " + m.kind);
        }
    }

    public boolean mayEnter()
    {
        return replyCount == n - 1;
    }

    public void onEnter(Network<Msg> net)
    {
        state = State.HELD;
        System.out.println("P" + id + " ENTERS");
    }

    public void release(Network<Msg> net)
    {
        state = State.RELEASED;
        clock = clock + 1;
        while (!waiting.isEmpty())
        {
            Msg m = waiting.poll();
            net.send(m.sender, new Msg("OK", id, clock));
        }
    }

    public long time()
    {
        return clock;
    }

    public long onAppSend()
    {
        clock = clock + 1;
        return clock;
    }

    public void onAppReceive(long timestamp)
    {
        if (timestamp > clock)
        {
            clock = timestamp;
        }
        clock = clock + 1;
    }
}

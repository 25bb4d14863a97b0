// Exercise 5: Ricart-Agrawala with two boolean arrays (who has said OK, who is waiting for my OK).
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class Exercise5 implements MutexProcess<Exercise5.Msg>, Clocked {

    public static class Msg {
        public static final int REQUEST = 1;
        public static final int OK = 2;

        public int kind;
        public long time;
    }

    private static final int IDLE = 0;
    private static final int WAITING = 1;
    private static final int IN_CS = 2;

    private int self;
    private int processes;
    private int status = IDLE;
    private long lamportTime = 0;
    private long requestTime = -1;
    private boolean gotOk[];
    private boolean mustAnswer[];

    public Exercise5(int self, int processes) {
        this.self = self;
        this.processes = processes;
        this.gotOk = new boolean[processes];
        this.mustAnswer = new boolean[processes];
    }

    private Msg makeMsg(int kind) {
        Msg msg = new Msg();
        msg.kind = kind;
        msg.time = lamportTime;
        return msg;
    }

    private void updateTime(long other) {
        if (other >= lamportTime) {
            lamportTime = other + 1;
        } else {
            lamportTime = lamportTime + 1;
        }
    }

    public synchronized void request(Network<Msg> network) {
        if (status != IDLE) {
            throw new RuntimeException("request() called twice");
        }
        status = WAITING;
        lamportTime++;
        requestTime = lamportTime;
        for (int i = 0; i < processes; i++) {
            gotOk[i] = false;
        }
        network.broadcast(makeMsg(Msg.REQUEST));
    }

    public synchronized void receive(int from, Msg message, Network<Msg> network) {
        if (message == null || from == self) {
            return;
        }
        updateTime(message.time);
        // System.out.println(self + " received " + message.kind + " from " + from);

        if (message.kind == Msg.OK) {
            gotOk[from] = true;
        }
        if (message.kind == Msg.REQUEST) {
            boolean answerNow = false;
            if (status == IDLE) {
                answerNow = true;
            } else if (status == WAITING) {
                if (message.time < requestTime) {
                    answerNow = true;
                } else if (message.time == requestTime && from < self) {
                    answerNow = true;
                }
            }

            if (answerNow == true) {
                lamportTime++;
                network.send(from, makeMsg(Msg.OK));
            } else {
                mustAnswer[from] = true;
            }
        }
    }

    public synchronized boolean mayEnter() {
        int count = 0;
        for (int i = 0; i < processes; i++) {
            if (gotOk[i]) {
                count++;
            }
        }
        return count >= processes - 1;
    }

    public synchronized void onEnter(Network<Msg> network) {
        status = IN_CS;
    }

    public synchronized void release(Network<Msg> network) {
        status = IDLE;
        requestTime = -1;
        lamportTime++;
        int i = 0;
        while (i < processes) {
            if (mustAnswer[i]) {
                mustAnswer[i] = false;
                network.send(i, makeMsg(Msg.OK));
            }
            i++;
        }
    }

    public long time() {
        return lamportTime;
    }

    public long onAppSend() {
        lamportTime++;
        return lamportTime;
    }

    public void onAppReceive(long timestamp) {
        updateTime(timestamp);
    }
}

// Lamport mutual exclusion with a hand-sorted linked list and one ack flag per process.
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedList;

import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class Lab2Process implements MutexProcess<Lab2Process.Message>, Clocked
{
	private static final boolean DEBUG = false;

	public static final int REQUEST = 0;
	public static final int ACK = 1;
	public static final int RELEASE = 2;

	public static class Message
	{
		private final int type;
		private final int pid;
		private final long timestamp;

		public Message(int type, int pid, long timestamp)
		{
			this.type = type;
			this.pid = pid;
			this.timestamp = timestamp;
		}

		public int getType() { return type; }
		public int getPid() { return pid; }
		public long getTimestamp() { return timestamp; }

		public boolean isEarlierThan(Message other)
		{
			if (timestamp != other.timestamp)
				return timestamp < other.timestamp;
			return pid < other.pid;
		}
	}

	private int myPid;
	private long logicalTime;
	private boolean[] ackReceived;
	private LinkedList<Message> requestQueue;

	public Lab2Process(int self, int processes)
	{
		myPid = self;
		logicalTime = 0;
		ackReceived = new boolean[processes];
		requestQueue = new LinkedList<>();
	}

	@Override
	public void request(Network<Message> network)
	{
		logicalTime++;
		Arrays.fill(ackReceived, false);
		ackReceived[myPid] = true; // no need to ask ourselves
		Message req = new Message(REQUEST, myPid, logicalTime);
		insertSorted(req);
		network.broadcast(req);
	}

	@Override
	public void receive(int from, Message message, Network<Message> network)
	{
		updateClock(message.getTimestamp());
		debug("type " + message.getType() + " from " + from);
		switch (message.getType())
		{
			case REQUEST:
				insertSorted(message);
				logicalTime++;
				network.send(from, new Message(ACK, myPid, logicalTime));
				break;
			case ACK:
				ackReceived[from] = true;
				break;
			case RELEASE:
				removeRequestOf(from);
				break;
			default:
				throw new RuntimeException("Invalid message type");
		}
	}

	@Override
	public boolean mayEnter()
	{
		for (boolean ack : ackReceived)
		{
			if (!ack)
				return false;
		}
		return !requestQueue.isEmpty() && requestQueue.getFirst().getPid() == myPid;
	}

	@Override
	public void release(Network<Message> network)
	{
		removeRequestOf(myPid);
		logicalTime++;
		network.broadcast(new Message(RELEASE, myPid, logicalTime));
	}

	private void insertSorted(Message req)
	{
		int pos = 0;
		while (pos < requestQueue.size() && requestQueue.get(pos).isEarlierThan(req))
			pos++;
		requestQueue.add(pos, req);
	}

	private void removeRequestOf(int pid)
	{
		Iterator<Message> it = requestQueue.iterator();
		while (it.hasNext())
		{
			if (it.next().getPid() == pid)
			{
				it.remove();
				break;
			}
		}
	}

	private void updateClock(long received)
	{
		logicalTime = Math.max(logicalTime, received) + 1;
	}

	private void debug(String text)
	{
		if (DEBUG)
			System.err.println("[" + myPid + " @" + logicalTime + "] " + text);
	}

	@Override
	public long time() { return logicalTime; }

	@Override
	public long onAppSend() { return ++logicalTime; }

	@Override
	public void onAppReceive(long timestamp) { updateClock(timestamp); }
}

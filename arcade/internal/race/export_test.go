package race

const IdleLimit, MaxQueueing = idleLimit, maxQueueing

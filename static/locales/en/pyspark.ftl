## Narration

job-cut = { $cutting ->
    [gzip] Spark cuts files into splits of up to { $size }. A gzip [data|file] cannot be cut, so it stays in one piece, however large it is.
    [some] Spark cuts the [data|files] into pieces of up to { $size }, called splits. That makes { $splits } splits.
   *[none] Spark cuts files into splits of up to { $size }. No [data|file] here is larger than that, so each file is one split.
}
job-pack = Spark packs the splits, largest first, into { $count ->
    [one] one [data|partition]
   *[other] { $partitions } [data|partitions]
}. It adds an open cost of { $open } for each split.
job-pack-last = { $packed } A partition takes { $splits } splits, since the last one’s open cost is added only after it is in.
job-departure = { $reason ->
    [repacked] maxPartitionNum made Spark pack again, more tightly.
    [unsplittable] Gzip cannot be cut, so one task reads the whole file.
    [limit] The rule assumes 128 MiB, but splits here are { $size }.
    [shrunk] Splits shrink to { $size } to give every core some work.
    [padded] Each file counts for { $open } more than its size.
    [tails] The small ends of cut files share a partition.
    [share] Files smaller than a split share partitions.
   *[agrees] The rule of thumb is right this time.
}
job-stage = Stage { $number } { $work }. It has { $count ->
    [one] one [work|task]
   *[other] { $merged ->
        [yes] about{" "}
       *[no] {""}
    }{ $tasks } [work|tasks]
}{ $merged ->
    [yes] , because adaptive execution merges small partitions
   *[no] {""}
}.
job-stage-spills = { $stage } Each needs about { $need } and may hold only { $share }, so it [cost|spills].
job-work-scan_and_count = reads, filters and counts each partition
job-work-scan_other = reads the other table and shuffles it for the join
job-work-broadcast_other = reads the small table, to copy it to all executors
job-work-final_count = adds up the counts and shuffles them for the join
job-work-join_and_write = joins the two tables and writes the result
job-work-count_join_and_write = adds up the counts, joins, and writes the result
job-container = Each executor needs a container of { $total } MiB from the cluster. Of that, { $heap } MiB is its heap.
job-written = Each [work|task] writes its own [data|partition] to a file. No rows go to the driver, so a table of [ok|any size fits].
job-gate-result = { $state ->
    [stops] After { $count ->
        [one] one task
       *[other] about { $tasks } tasks
    }, the results exceed `maxResultSize`, so the job [fail|stops at gate A].
    [would] The results would also be larger than `maxResultSize` allows, if the driver had lasted that long.
    [at_risk] The results sent to the driver come close to `maxResultSize`, so a real run [cost|might stop] at gate A.
   *[fits] The results sent to the driver stay within `maxResultSize`, so they [ok|pass gate A].
}
job-gate-heap = { $state ->
    [unreached] The rows never get as far as the driver’s heap, because the job has already stopped.
    [stops] The driver’s JVM unpacks the rows, and they outgrow its heap. So the job [fail|stops at gate B].
    [fetching] The driver’s heap fills with results before `maxResultSize` can act, so the job [fail|stops at gate B].
    [partition] A single partition is too much for the driver’s heap, so the call hangs. It [fail|stops at gate B].
    [would] Raising that limit would only move the failure, because the rows [fail|would not fit] in the driver’s heap either.
    [at_risk] The rows come close to filling the driver’s heap, so a real run [cost|might stop] at gate B.
   *[fits] What the driver’s JVM has to hold is well within its heap, so the rows [ok|pass gate B].
}
job-gate-python = { $state ->
    [unreached] The rows never reach Python, because the job has already stopped.
    [stops] Python makes its own copy of the rows, and that outgrows the machine. So the job [fail|stops at gate C].
    [would] Raising Spark’s limits would not save the job, because Python’s own copy of the rows [fail|would not fit] in the machine.
    [at_risk] Python’s own copy of the rows is about as large as the machine’s free memory, so a real run [cost|might stop] at gate C.
   *[fits] Python makes its own copy of the rows, and that [ok|fits] in the machine’s free memory.
}

## Arithmetic

job-sum-split = { $padded } with open costs ÷ { $cores } cores = **{ $size } per split**
job-sum-split-raised = { $size } per split, raised to the **{ $open } open cost**
job-sum-split-lowered = { $size } per split, lowered to the **{ $limit } maximum**
job-sum-weight = { $data } of data + { $earlier } earlier { $count ->
    [one] split
   *[other] splits
} × { $open } open cost = **{ $weight } counted**
job-sum-fits = { $weight } counted **≤ { $capacity } per partition**
job-sum-thumb = partitions by the rule of thumb: { $count }
job-sum-waves = { $tasks } to run ÷ { $slots } at a time, rounded up = **{ $waves } { $count ->
    [one] wave
   *[other] waves
}**
job-sum-share = { $shared } shared ÷ { $running } running = **a limit of { $share } per task**
job-sum-overhead = { $heap } heap × { $factor } share, rounded down = **{ $overhead } overhead**
job-sum-overhead-raised = { $overhead } overhead, raised to the **{ $least } minimum**
job-sum-container = { $heap } heap + { $overhead } overhead + { $off } off-heap + { $python } Python = **{ $total } MiB container**
job-sum-serialized = { $raw } of rows × { $times } when packed for sending **≈ { $need } of results**
job-sum-one-partition = one partition at a time **≈ { $need } of results**
job-sum-streamed = the largest partition, several times over **≈ { $need } of heap**
job-sum-objects = { $raw } of rows, held both packed and unpacked **≈ { $need } of heap**
job-sum-python = { $raw } of rows, while Python converts them **≈ { $need } of memory**
job-sum-limit = **≈ { $times } ×** the { $limit } available
job-sum-no-limit = no limit is set
job-sum-nothing-left = the heap leaves **none of the machine** for Python

## From files to the driver

view-home = Driver
view-files = Files
view-stages = Stages
view-processes = Processes
job-opening = Spark has { $size } of [data|files] to read. It reads them a piece at a time, so no machine has to hold them all.
job-waves = { $more ->
    [0] In wave { $wave }, { $count ->
        [one] one [work|task] reads partition { $first }. It then gives its memory back
       *[other] [work|tasks] read partitions { $first } to { $last }, one each. Each then gives its memory back
    }.
   *[other] Waves { $wave } to { $until } read partitions { $first } to { $last }. Each wave uses the same memory as the one before.
}
job-waves-stopped = In wave { $wave }, [work|tasks] start on partitions { $first } to { $last }. The job is stopped when { $done } in all are done, and the other tasks are [fail|cancelled].
job-partition = Partition [data|P{ $number }] holds { $size }, and its task is due in wave { $wave }.
job-cut-title = Cut
job-pack-title = Pack
job-waves-title = Run in waves
job-files = { $count ->
    [one] one file of { $size }
   *[other] { $files } files of { $size }
}
job-files-mixed = { $files } files
job-partitions = { $count ->
    [one] one partition
   *[other] { $partitions } partitions
}
job-more = … { $count } more
job-thumb = A rule of thumb (files under 4 MB merge, those over 128 MB are cut) predicts { $count }. Spark makes { $real }.
job-slots = { $count ->
    [one] one task at a time
   *[other] { $slots } tasks at a time
}
job-slot = core { $number }
job-wave = { $last ->
    [yes] wave { $wave } of { $of }
   *[no] wave { $wave }
}
job-done-of = { $done } of { $count } done
job-memory = memory
job-flat = { $length ->
    [long] ≈ { $peak } an executor, however many files
   *[short] ≈ { $peak }, flat
}
job-rows = ≈ { $size }, { $rows } rows{ $arrow ->
    [yes] , by Arrow
   *[no] {""}
}
job-result_size = Result size
job-driver_heap = JVM heap
job-python = Python
job-one-task = One task
job-one-partition = reads one partition of { $size }
job-driver-needs = The driver, during
job-of = of { $limit }
job-times-limit = { $times } × limit
job-band = { $band ->
    [unreached] not reached
    [stops] stops here
    [would] would fail too
    [fails] fails
    [at_risk] at risk
   *[fits] fits
}
job-gauge = ≈ { $need } · { $band }
job-gauge-result = over maxResultSize
job-says = { $python ->
    [yes] Python prints:
   *[no] Spark says:
}
job-way-aggregate = Aggregate first
job-way-aggregate-note = { $rows } rows are sent: ≈ { $heap } of heap, ≈ { $python } in Python
job-way-pandas = Plain pandas
job-way-pandas-note = no Spark: one table of ≈ { $need } in a machine of { $machine }
job-series-done = partitions done
job-series-limit = maxResultSize
job-series-results = results at the driver
job-state-files = { $splittable ->
    [yes] can be cut
   *[no] cannot be cut
}
job-state-partition = { $count ->
    [one] one split each
   *[other] { $splits } splits each
}

## Stages

job-pipeline = This is a longer program on the same files, which ends by writing its result. Spark cuts it at each shuffle, into { $stages } stages, and runs them as { $jobs ->
    [one] one job
   *[other] { $jobs } jobs
}.
job-own-stop = This code is not yours. Your { $call } still stops { $gate ->
    [result_size] at maxResultSize
    [driver_heap] in the driver’s heap
   *[python] in Python
}.
job-code-title = The code
job-code-note = and each line’s stages
job-code-hint = Point at a line to see its stage. Counting starts before the shuffle, so that line is in two stages.
job-stages-title = The stages
job-jobs = { $jobs ->
    [one] in one job
   *[other] in { $jobs } jobs
}; a column of tasks is a wave
job-stage-title = Stage { $number }
job-task-count = { $count ->
    [one] 1 task
   *[other] { $tasks } tasks
}
job-stage-count = { $merged ->
    [yes] ≈{" "}
   *[no] {""}
}{ $count ->
    [one] 1 task
   *[other] { $tasks } tasks
} in { $rounds ->
    [one] 1 wave
   *[other] { $waves } waves
}
job-stage-share = { $holds ->
    [no] each may hold { $share }
   *[yes] { $length ->
        [long] each needs ≈ { $need }, and may hold { $share }
       *[short] ≈ { $need }
    }
}
job-executor-number = executor { $number }
job-idle-slot = idle
job-tasks-series = tasks
job-stage-spill-mark = tasks spill
job-slots-used = { $tasks } of { $slots } cores at work
job-stage-exit = ↓ { $broadcast ->
    [yes] broadcast
   *[no] shuffle
} to stage { $next }
job-adaptive = { $on ->
    [yes] Adaptive execution is on. Spark runs each stage as a job of its own, looks at what it wrote, and merges the small ones among the { $partitions } partitions. Counts marked ≈ depend on your data.
   *[no] Adaptive execution is off, so every stage after a shuffle has exactly { $partitions } tasks, however little there is to do.
}

## Processes

job-hop-call = Your Python only describes the work. Py4J passes `{ $call }` to the driver’s JVM, the Java program that runs Spark, and Python waits.
job-hop-tasks = The driver’s JVM plans the job and sends [work|tasks] to the executors, which are JVMs too.
job-hop-udf = If the job uses a Python function of yours, the executor passes [data|rows] to a Python worker. Its memory is outside the heap, but inside the container.
job-hop-results = { $state ->
    [result] The executors send their [data|results] to the driver’s JVM, which adds up their sizes and finds them [fail|over the limit].
    [written] The executors write the [data|rows] to files themselves, and tell the driver only that they are done.
   *[other] The executors send their [data|results] to the driver’s JVM. None of them goes straight to your Python.
}
job-hop-answer = { $state ->
    [result] Spark stops the job at `maxResultSize`, and Py4J carries the news to Python. That is why your program gets a [fail|Java error].
    [java] The driver’s JVM runs out of heap, and Py4J carries the news to Python. That is why your program gets a [fail|Java error].
    [python] The JVM has enough memory, but Python [fail|runs out]. No setting of Spark’s limits what your Python uses.
    [written] The call returns to Python with [ok|no rows at all].
   *[rows] Only now do the [data|rows] reach Python, which makes its own copy of them.
}
job-driver-machine = The driver’s machine
job-executor-machine = { $count ->
    [one] One executor’s container
   *[other] Each of { $executors } containers
}
job-network = network
job-socket = local link
job-python-title = Your Python
job-python-size = part of a { $size } machine
job-python-note = Your program and its pandas tables. No Spark setting limits it.
job-jvm-title = Driver’s JVM
job-jvm-size = { $size } heap + non-heap
job-jvm-note = Plans the job, and holds the results in its heap. Its own code is in non-heap memory.
job-executor-title = Executor’s JVM
job-executor-size = { $size } heap
job-executor-note = Runs tasks and keeps the cache. Built-in DataFrame steps all run here.
job-worker-title = Python workers
job-worker-size = memory: { $size }
job-worker-note = Each task’s Python functions run in one. By default it uses the overhead.
job-machine-title = The machine
job-machine-total = { $total } MiB
job-non-heap = Python and the JVM share the machine, so a larger heap leaves less for Python. The JVM’s non-heap memory is small, and is left out here.
job-container-title = One container
job-container-total = { $total } MiB, exactly
job-part-heap = heap { $size }
job-part-rest = Python and non-heap { $size }
job-part-overhead = overhead { $size }
job-part-off-heap = off-heap { $size }
job-part-python = Python { $size }
job-platforms = The same settings ask for { $yarn } MiB on YARN, { $client } on Kubernetes in client mode, and { $cluster } in cluster mode, where a Python job’s overhead is 40% unless you set it.
poke-heap = See this heap

## The chart

growth-title = Peak memory against the size of the data
growth-memory = memory (modelled)
growth-data = data
growth-here = your data
growth-machine = the driver’s machine
growth-driver = driver, { $call }
growth-executor = one executor
growth-aggregate = driver, aggregated first
growth-description = At 100 TiB of data an executor peaks at about { $executor }, and the driver would need about { $driver }.

## Narration

spark-opening-unified = This executor has a heap of { $heap }. Of that, { $shared } is the unified region, which the [data|cache] and [work|tasks] share.
spark-opening-static = A fixed wall gives { $storage } to the [data|cache] and { $execution } to [work|tasks]. Neither may cross it, even if the other side is empty.
spark-closing-other = With the { $manager } manager instead: { $measures }
spark-block-subject = [data|Block { $block }]{ $again ->
    [yes] , computed again,
   *[no] {""}
}
spark-task-subject = [work|Task { $task }]{ $woken ->
    [yes] , which was waiting,
   *[no] {""}
}
spark-victims = { $count ->
    [1] [data|block { $first }], which has gone unused the longest
    [2] [data|blocks { $first } and { $last }], which have gone unused the longest
   *[other] the { $count } blocks that have gone unused the longest, from [data|{ $first }] to [data|{ $last }]
}
spark-stored = { $block } is cached. It takes { $size } of the free memory on the cache’s side.
spark-stored-borrowing = { $block } does not fit on the cache’s side, so the cache borrows memory that no task is using.
spark-stored-evicting = { $block } needs { $size }, and too little is free. From the other tables, Spark evicts { $victims }.
spark-not-stored = { $block } { $cause ->
    [tasks] finds no room, and the cache never takes memory from a task
    [size] is larger than the cache can ever be
    [unroll] would fit, but unrolling it takes more memory than it can get
   *[room] finds too little free memory, and too few blocks that it may evict
}. So it { $disk ->
    [yes] is written [cost|to disk]
   *[no] is [fail|not cached]
}.
spark-hit = [data|Block { $block }] is read from the cache. It has just been used, so it is now the last in line for eviction.
spark-reloaded = [data|Block { $block }] is needed again, so it is read back [cost|from disk] and kept in memory.
spark-reloaded-evicting = [data|Block { $block }] is read back [cost|from disk] and needs room. From the other tables, Spark evicts { $victims }.
spark-read-disk = [data|Block { $block }] is read [cost|from disk]. It stays there, because memory has no room for it.
spark-task-granted = { $task } asks for { $asked } and gets it, because that much is free on the tasks’ side.
spark-task-has-room = { $task } takes in more rows, and they fit in the memory it already has.
spark-task-borrows = { $task } asks for { $asked }. Its own side has too little, so it takes free memory from the cache’s side.
spark-task-evicts = { $task } asks for { $asked }, but only { $free } is free. So Spark evicts { $victims }.
spark-task-short = { $task } gets only { $granted }, because { $capped ->
    [yes] it has reached its limit, an equal part of what tasks can get
   *[no] no more memory is free
}.
spark-task-spills = { $task } { $capped ->
    [yes] needs more than its limit
   *[no] needs more than is free
}{ $evicted ->
    [0] {""}
    [1] , even after evicting a block
   *[other] , even after evicting { $evicted } blocks
}. So it [cost|spills] { $spilled } to disk{ $times ->
    [1] {""}
   *[other] , in { $times } parts,
} and carries on.
spark-task-waits = { $task } { $spilled ->
    [yes] spills, and still cannot
   *[no] cannot
} get the least that every task is promised. So it [cost|waits] for another task to give memory back.
spark-task-fails = { $task } needs { $wanted } in one piece, but gets only { $got }. It has nothing left to spill, so it [fail|fails].
spark-finished = [work|Task { $task }] finishes and gives back { $released }. { $wall ->
    [yes] Because of the wall, only another task can use it.
   *[no] The boundary stays where it is.
}
spark-unfinished = { $sentence } The run ends here, and { $count ->
    [one] one task [fail|never finishes]
   *[other] { $count } tasks [fail|never finish]
}.
spark-step-exists = [data|{ $block }] is cached already, so nothing changes.
spark-step-unsupported = The static manager cannot cache off-heap, so [data|{ $block }] is [fail|not cached].
spark-step-miss = [data|{ $block }] is neither in memory nor on disk, so it would have to be computed.
spark-step-unpinned = [work|Task { $task }] has finished reading [data|{ $block }].
spark-step-unpersisted = [data|{ $block }] is removed from memory and disk.
spark-step-noop = There is nothing to undo for [data|{ $block }].
spark-step-pinned = [data|{ $block }] is being read, so it cannot be removed.
spark-step-reserved = [work|Task { $task }] sets aside { $size } more to unroll [data|{ $block }].
spark-step-refused = [work|Task { $task }] asks for { $size } more to unroll [data|{ $block }], and is [fail|refused].
spark-step-released = [work|Task { $task }] gives back { $size } of the memory that it holds.
spark-step-unroll-released = [work|Task { $task }] gives back { $size } that it had set aside for unrolling.
spark-step-blocked = [work|Task { $task }] is waiting for memory, so this step does not happen.

## Arithmetic

spark-sum-region = ({ $heap } heap − { $reserved } reserve) × { $fraction } share = **{ $amount } shared**
spark-sum-static = { $heap } heap × { $fraction } share × { $safety } usable = **{ $amount } for { $side ->
    [cache] the cache
   *[tasks] tasks
}**
spark-sum-mark = { $shared } shared × { $fraction } protected = **mark at { $mark }**
spark-sum-storage-left = { $free } free − { $size } taken = **{ $left } left**
spark-sum-short = { $asked } asked − { $free } free = **{ $short } short**
spark-sum-unroll-peak = unrolling a block of { $size } sets aside { $peak }
spark-sum-unrolled = { $reserved } set aside for unrolling
spark-sum-evicted = { $count ->
    [1] one block evicted
   *[other] { $count } blocks evicted
}: **{ $freed } freed**
spark-sum-boundary = the old boundary at { $from } { $grows ->
    [yes] + { $by } moved to the cache
   *[no] − { $by } moved to the tasks
} = **the new one at { $result }**
spark-sum-execution = { $from } held by tasks { $grows ->
    [yes] + { $by } granted
   *[no] − { $by } given back
} = **{ $result } held now**
spark-sum-hit = { $size } read, **nothing computed**
spark-sum-too-big = { $asked } asked **> { $limit }**, the most that the cache can get
spark-sum-no-room = { $asked } asked **> { $free } free + { $evictable } that it may evict** (blocks of other tables that nobody is reading)
spark-sum-unroll-cap = { $asked } asked **> { $free } free**, and unrolling may evict no more
spark-sum-cap = { $shareable } for tasks ÷ { $tasks } running = **a limit of { $cap } each**
spark-sum-grant = { $cap } limit − { $held } already held = **{ $granted } granted**
spark-sum-only-free = { $asked } asked **> { $free } free**
spark-sum-at-cap = { $held } already held **≥ { $cap } limit**, so it gets nothing more
spark-sum-floor = half of { $pool } for tasks ÷ { $tasks } running = **{ $floor } promised to each**
spark-sum-below-floor = { $held } held + { $free } free **< { $floor } promised**
spark-sum-woken = { $others ->
    [0] task { $task } stops waiting
   *[other] task { $task } and { $others } more stop waiting
}

## The figure

spark-unified-title = Unified manager
spark-static-title = Static manager
spark-unified = unified
spark-static = static
spark-overpromised = promises { $amount } more than the heap
spark-reserved = reserve
spark-storage-memory = { $length ->
    [long] Storage memory (cache)
    [medium] Storage memory
   *[short] Storage
} { $amount }
spark-execution-memory = { $length ->
    [long] Execution memory (tasks)
    [medium] Execution memory
   *[short] Execution
} { $amount }
spark-user-memory = { $length ->
    [long] User memory (your code)
    [medium] User memory
   *[short] User
} { $amount }
spark-sized = { $name } { $size }
spark-unified-region = Unified region
spark-executor-heap = Executor heap
spark-heap = Heap
spark-safe = safe from tasks
spark-on-loan = borrowed
spark-whole-run = Whole run: { $results }
spark-block-and-id = block { $name } ({ $id })
spark-tray-dropped-name = Evicted
spark-tray-uncached-name = Not cached
spark-tray-disk-name = On disk
spark-side-cache = { $off ->
    [yes] Off-heap storage
   *[no] { $length ->
        [long] Cache (storage memory)
       *[short] Cache
    }
} { $amount }
spark-side-tasks = { $off ->
    [yes] Off-heap execution
   *[no] { $length ->
        [long] Tasks (execution memory)
       *[short] Tasks
    }
} { $amount }
spark-cache = cache
spark-tasks = tasks
spark-boundary = boundary
spark-wall = wall
spark-mark = mark
spark-was-at = was at { $amount }
spark-borrowed = borrowed { $amount }
spark-free = { $amount } free
spark-unrolling = unrolling
spark-unroll-reserved = { $amount } set aside to unroll
spark-unroll-refused = { $amount } refused
spark-blocks = { $count ->
    [one] 1 block
   *[other] { $count } blocks
}
spark-task = task { $task }
spark-task-waiting = { $others ->
    [0] task { $task } waits
   *[other] task { $task } and { $others } more wait
}
spark-task-failed = task { $task } fails
spark-just-used = just used
spark-next-to-go = next to go
spark-tray-dropped = { $count } { $refused ->
    [yes] not cached
   *[no] dropped
}
spark-tray-dropped-note = computed again when next read
spark-tray-disk = { $count } on disk
spark-tray-disk-note = read back when next needed
spark-tray-spill = Spilled: { $amount }
spark-tray-spill-note = written to disk by tasks
spark-score-spilled = Spilled
spark-score-evicted = Blocks evicted
spark-score-recomputed = Recomputed
spark-score-idle = Free now
spark-score-uncached = Never cached
spark-score-failed = Tasks failed
spark-state-boundary = the cache’s side { $off ->
    [yes] of the off-heap memory
   *[no] of the heap
}; it started at { $mark }
spark-state-task = { $asleep ->
    [yes] [cost|waiting] for memory
   *[no] running
}, { $tasks ->
    [one] alone
   *[other] one of { $tasks } that share the memory
}
spark-state-block = in memory at `{ $level }`, { $pinned ->
    [yes] safe from eviction while a task reads it
   *[no] number { $place } in line for eviction
}
spark-state-disk = [cost|on disk] only
spark-state-uncached = [fail|not cached], because it found no room
spark-state-dropped = [fail|dropped], to be computed again when next read
poke-cache = Cache a block
poke-start = Start a task
poke-finish = Finish a task
poke-read = Use it again now
poke-nothing-running = No task is running at this moment. Start one first.
poke-read-block = Use { $block } again
poke-made = { $what }, { $after ->
    [0] at the start
   *[other] after move { $after }
}
poke-no-core = { $count ->
    [one] The executor’s one core is
   *[other] All { $count } cores are
} busy at this moment. Finish a task first, or give the executor more cores.

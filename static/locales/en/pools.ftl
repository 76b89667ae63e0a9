pools-title = Pool settings
pools-lead = Edit a value to play it all again.
pools-name = Name
pools-memory = Memory
pools-min = Min per query
pools-max = Max per query
pools-running = At once
pools-queued = Queue
pools-timeout = Timeout
pools-clamp = Clamp
pools-key = The minimum and maximum are per host. With the clamp on, they also bind a query’s own `MEM_LIMIT`.
pools-cell = { $label }, { $pool }
pools-was = was { $value }
pools-room = { $count ->
    [0] Its largest query ({ $charge }) **cannot start**.
    [one] Only one query as large as its largest ({ $charge }) fits at once.
   *[other] { $count } queries as large as its largest ({ $charge }) fit at once.
}
pools-room-unlimited = No limit holds back its queries, of which the largest is charged { $charge }.
pools-room-unknown = Its memory is not known. Enter it, to see how many queries fit.
pools-no-queries = It has no queries.
pools-add = Add a pool
pools-remove = Remove { $pool }
pools-removed = { $designed ->
    [yes] { $pool } was removed, with its queries.
   *[no] { $pool } was removed. Any queries that it had now go to { $heir }.
}
pools-not-listed = Only the first { $count } pools are listed. Save the scenario to edit the others.
pools-sum = { $state ->
    [none] {""}
    [fits] The pools have **{ $sum } of the cluster’s { $cluster }**.
    [over] The pools have { $sum }, which is [cost|{ $excess } more than the cluster’s { $cluster }]. If they are busy together, queries wait for hosts.
   *[unknown] The pools have **{ $sum }**. Enter what a host can admit, to see whether the cluster has that much.
}
pools-unlimited = { $count ->
    [0] {""}
    [one] One pool has [cost|no memory limit], and can fill the hosts by itself.
   *[other] { $count } pools have [cost|no memory limit], and can fill the hosts by themselves.
}
pools-host-memory = What a host can admit
pools-enter-yours = enter yours
pools-host-help = What can a host admit?
pools-host-help-where = Open `/backends` on a coordinator’s web page, and take an executor’s **Memory Limit for Admission**. That is the figure that admission control uses.
pools-host-help-rule = It follows from the daemon’s `--mem_limit`, which is 80% of the machine’s memory unless it is set. With `--mem_limit_includes_jvm`, the Java heap comes off it, and newer releases also keep back their cache of generated code. So a machine of 128 GB admits about 100 GB at most, and less if it runs other services.

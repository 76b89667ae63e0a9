pools-title = 资源池设置
pools-lead = 修改任意一个值，即可全部重放。
pools-name = 名称
pools-memory = 内存
pools-min = 单查询下限
pools-max = 单查询上限
pools-running = 同时运行数
pools-queued = 队列容量
pools-timeout = 超时时间
pools-clamp = 限幅
pools-key = 下限和上限都按每台主机计。开启限幅后，它们也会约束查询自设的 `MEM_LIMIT`。
pools-cell = { $label }，{ $pool }
pools-was = 原为 { $value }
pools-room = { $count ->
    [0] 池中最大的查询（{ $charge }）**无法开始运行**。
    [1] 按池中最大的查询（{ $charge }）计，同时只放得下一个。
   *[other] 按池中最大的查询（{ $charge }）计，同时放得下 { $count } 个。
}
pools-room-unlimited = 池中的查询不受任何限制，其中最大的一个计入量为 { $charge }。
pools-room-unknown = 它的内存未知。填入后即可看到能容纳多少个查询。
pools-no-queries = 池中没有查询。
pools-add = 添加资源池
pools-remove = 移除 { $pool }
pools-removed = { $designed ->
    [yes] 已删除 { $pool } 及其查询。
   *[no] 已删除 { $pool }。它原有的查询现在进入 { $heir }。
}
pools-not-listed = 这里只列出前 { $count } 个资源池。要修改其余的，请先保存场景。
pools-sum = { $state ->
    [none] {""}
    [fits] 各资源池合计**占集群 { $cluster } 中的 { $sum }**。
    [over] 各资源池合计 { $sum }，[cost|比集群的 { $cluster } 多出 { $excess }]。如果它们同时繁忙，查询就要等主机腾出内存。
   *[unknown] 各资源池合计 **{ $sum }**。输入单台主机可准入的内存，就能知道集群有没有这么多。
}
pools-unlimited = { $count ->
    [0] {""}
    [1] 有一个资源池[cost|不限内存]，光是它就可能占满主机。
   *[other] 有 { $count } 个资源池[cost|不限内存]，光是它们就可能占满主机。
}
pools-host-memory = 单台主机可准入的内存
pools-enter-yours = 请填写
pools-host-help = 一台主机能准入多少内存？
pools-host-help-where = 在协调节点的网页上打开 `/backends`，查看某个 Executor 的 **Memory Limit for Admission**。准入控制用的就是这个数字。
pools-host-help-rule = 它由守护进程的 `--mem_limit` 决定，该参数未设置时为机器内存的 80%。启用 `--mem_limit_includes_jvm` 后，要从中减去 Java 堆；较新的版本还会扣留用于缓存生成代码的内存。所以一台 128 GB 的机器最多能准入约 100 GB，如果还运行着其他服务，就更少。

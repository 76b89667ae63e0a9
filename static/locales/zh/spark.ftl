## Narration

spark-opening-unified = 这个 Executor 有 { $heap } 的堆内存。其中 { $shared } 是共享内存，由[data|缓存]和[work|任务]共用。
spark-opening-static = 一道固定的隔墙把 { $storage } 分给[data|缓存]，把 { $execution } 分给[work|任务]。即使另一侧是空的，谁也不能越过它。
spark-closing-other = 若改用{ $manager }管理器：{ $measures }
spark-block-subject = 块 [data|{ $block }]{ $again ->
    [yes] {" "}重算后
   *[no] {" "}
}
spark-task-subject = [work|任务 { $task }]{ $woken ->
    [yes] {" "}结束等待后
   *[no] {" "}
}
spark-victims = { $count ->
    [1] 最久未用的[data|块 { $first }]
    [2] 最久未用的两个块（[data|{ $first }] 和 [data|{ $last }]）
   *[other] 最久未用的 { $count } 个块（从 [data|{ $first }] 到 [data|{ $last }]）
}
spark-stored = { $block }进入缓存，占用了缓存一侧 { $size } 的空闲内存。
spark-stored-borrowing = { $block }在缓存一侧放不下，于是缓存借用了任务没在用的内存。
spark-stored-evicting = { $block }需要 { $size }，但空闲内存不够。于是 Spark 驱逐了其他表中{ $victims }。
spark-not-stored = { $block }{ $cause ->
    [tasks] 找不到空间，而缓存从不拿走任务的内存
    [size] 比缓存所能达到的最大容量还大
    [unroll] 本来放得下，但展开它需要的内存超过了能得到的量
   *[room] 找不到足够的空闲内存，可驱逐的块也不够
}，所以它{ $disk ->
    [yes] 被[cost|写到磁盘]
   *[no] 最终[fail|未被缓存]
}。
spark-hit = 块 [data|{ $block }] 直接从缓存中读出。它刚被用过，所以排到了驱逐顺序的最后。
spark-reloaded = 块 [data|{ $block }] 又要用到了，于是被[cost|从磁盘]读回，并留在内存中。
spark-reloaded-evicting = 块 [data|{ $block }] 被[cost|从磁盘]读回，需要地方存放。于是 Spark 驱逐了其他表中{ $victims }。
spark-read-disk = 块 [data|{ $block }] 是[cost|从磁盘]读取的。内存里没有空间，所以它仍留在磁盘上。
spark-task-granted = { $task }申请 { $asked } 并如数得到，因为任务一侧有这么多空闲内存。
spark-task-has-room = { $task }又读入一些行，它已有的内存就放得下。
spark-task-borrows = { $task }申请 { $asked }。它自己一侧不够，于是拿走了缓存一侧的空闲内存。
spark-task-evicts = { $task }申请 { $asked }，但空闲的只有 { $free }。于是 Spark 驱逐了{ $victims }。
spark-task-short = { $task }只得到 { $granted }，因为{ $capped ->
    [yes] 它已达到上限，即任务可用内存平分后的一份
   *[no] 没有更多空闲内存了
}。
spark-task-spills = { $task }{ $capped ->
    [yes] 需要的内存超过了它的上限
   *[no] 需要的内存比空闲的多
}{ $evicted ->
    [0] {""}
    [1] ，驱逐了一个块也还不够
   *[other] ，驱逐了 { $evicted } 个块也还不够
}。于是它{ $times ->
    [1] {""}
   *[other] 分 { $times } 次
}把 { $spilled } [cost|溢写]到磁盘，再继续运行。
spark-task-waits = { $task }{ $spilled ->
    [yes] 做了溢写，仍拿不到
   *[no] 拿不到
}每个任务都应有的保底内存，只好[cost|等待]其他任务归还内存。
spark-task-fails = { $task }需要一整片 { $wanted } 的内存，却只得到 { $got }。它已没有数据可以溢写，于是[fail|失败]。
spark-finished = [work|任务 { $task }] 结束，归还了 { $released }。{ $wall ->
    [yes] 因为有隔墙，这些内存只能给其他任务用。
   *[no] 边界留在原处。
}
spark-unfinished = { $sentence }运行到此结束，有 { $count } 个任务[fail|永远无法完成]。
spark-step-exists = [data|{ $block }] 已经缓存过了，所以没有变化。
spark-step-unsupported = 静态管理器不能把块缓存到堆外内存，所以 [data|{ $block }] [fail|未被缓存]。
spark-step-miss = [data|{ $block }] 既不在内存也不在磁盘，只能靠计算得到。
spark-step-unpinned = [work|任务 { $task }] 读完了 [data|{ $block }]。
spark-step-unpersisted = [data|{ $block }] 已从内存和磁盘中移除。
spark-step-noop = [data|{ $block }] 没有可撤销的操作。
spark-step-pinned = [data|{ $block }] 正在被读取，不能移除。
spark-step-reserved = [work|任务 { $task }] 为展开 [data|{ $block }] 又预占了 { $size }。
spark-step-refused = [work|任务 { $task }] 为展开 [data|{ $block }] 再申请 { $size }，但[fail|被拒绝]。
spark-step-released = [work|任务 { $task }] 从它占用的内存中归还了 { $size }。
spark-step-unroll-released = [work|任务 { $task }] 归还了为展开而预占的 { $size }。
spark-step-blocked = [work|任务 { $task }] 正在等待内存，所以这一步不会发生。

## Arithmetic

spark-sum-region = (堆 { $heap } − 预留 { $reserved }) × 比例 { $fraction } = **共享 { $amount }**
spark-sum-static = 堆 { $heap } × 比例 { $fraction } × 可用比例 { $safety } = **{ $side ->
    [cache] 缓存
   *[tasks] 任务
}可用 { $amount }**
spark-sum-mark = 共享 { $shared } × 受保护比例 { $fraction } = **标线位于 { $mark }**
spark-sum-storage-left = 空闲 { $free } − 占用 { $size } = **剩余 { $left }**
spark-sum-short = 申请 { $asked } − 空闲 { $free } = **还差 { $short }**
spark-sum-unroll-peak = 展开 { $size } 的块要预占 { $peak }
spark-sum-unrolled = 已为展开预占 { $reserved }
spark-sum-evicted = { $count ->
    [1] 驱逐一个块
   *[other] 驱逐 { $count } 个块
}：**腾出 { $freed }**
spark-sum-boundary = 原来的边界 { $from } { $grows ->
    [yes] + 划给缓存的 { $by }
   *[no] − 划给任务的 { $by }
} = **新的边界 { $result }**
spark-sum-execution = 任务原占 { $from } { $grows ->
    [yes] + 分到 { $by }
   *[no] − 归还 { $by }
} = **现占 { $result }**
spark-sum-hit = 读取 { $size }，**无需计算**
spark-sum-too-big = 申请 { $asked } **> { $limit }**，即缓存最多能得到的量
spark-sum-no-room = 申请 { $asked } **> 空闲 { $free } + 可驱逐 { $evictable }**（其他表中没有被读取的块）
spark-sum-unroll-cap = 申请 { $asked } **> 空闲 { $free }**，且展开不能再驱逐更多
spark-sum-cap = 任务可用 { $shareable } ÷ 运行中 { $tasks } 个 = **每个上限 { $cap }**
spark-sum-grant = 上限 { $cap } − 已占 { $held } = **分到 { $granted }**
spark-sum-only-free = 申请 { $asked } **> 空闲 { $free }**
spark-sum-at-cap = 已占 { $held } **≥ 上限 { $cap }**，所以不再分给它
spark-sum-floor = 任务一侧 { $pool } 的一半 ÷ 运行中 { $tasks } 个 = **每个保底 { $floor }**
spark-sum-below-floor = 已占 { $held } + 空闲 { $free } **< 保底 { $floor }**
spark-sum-woken = { $others ->
    [0] 任务 { $task } 结束等待
   *[other] 任务 { $task } 和另外 { $others } 个结束等待
}

## The figure

spark-unified-title = 统一管理器
spark-static-title = 静态管理器
spark-unified = 统一
spark-static = 静态
spark-overpromised = 承诺的内存比堆多 { $amount }
spark-reserved = 预留
spark-storage-memory = { $length ->
    [long] 存储内存 storage memory（缓存）
    [medium] 存储内存（缓存）
   *[short] 存储
} { $amount }
spark-execution-memory = { $length ->
    [long] 执行内存 execution memory（任务）
    [medium] 执行内存（任务）
   *[short] 执行
} { $amount }
spark-user-memory = { $length ->
    [long] 用户内存 user memory（你的代码）
    [medium] 用户内存
   *[short] 用户
} { $amount }
spark-sized = { $name } { $size }
spark-unified-region = 统一区域
spark-executor-heap = Executor 堆内存
spark-heap = 堆
spark-safe = 不会被任务驱逐
spark-on-loan = 借用
spark-whole-run = 整个运行：{ $results }
spark-block-and-id = 块 { $name }（{ $id }）
spark-tray-dropped-name = 已驱逐
spark-tray-uncached-name = 未缓存
spark-tray-disk-name = 在磁盘上
spark-side-cache = { $off ->
    [yes] 堆外缓存
   *[no] { $length ->
        [long] 缓存（storage memory）
       *[short] 缓存
    }
} { $amount }
spark-side-tasks = { $off ->
    [yes] 堆外任务
   *[no] { $length ->
        [long] 任务（execution memory）
       *[short] 任务
    }
} { $amount }
spark-cache = 缓存
spark-tasks = 任务
spark-boundary = 边界
spark-wall = 隔墙
spark-mark = 标线
spark-was-at = 原为 { $amount }
spark-borrowed = 借用 { $amount }
spark-free = 空闲 { $amount }
spark-unrolling = 展开中
spark-unroll-reserved = 为展开预占 { $amount }
spark-unroll-refused = { $amount } 被拒绝
spark-blocks = { $count } 个块
spark-task = 任务 { $task }
spark-task-waiting = { $others ->
    [0] 任务 { $task } 等待
   *[other] 任务 { $task } 及另 { $others } 个等待
}
spark-task-failed = 任务 { $task } 失败
spark-just-used = 刚用过
spark-next-to-go = 最先驱逐
spark-tray-dropped = { $count } 个{ $refused ->
    [yes] 未缓存
   *[no] 已丢弃
}
spark-tray-dropped-note = 下次读取时重算
spark-tray-disk = { $count } 个在磁盘
spark-tray-disk-note = 下次需要时读回
spark-tray-spill = 已溢写：{ $amount }
spark-tray-spill-note = 由任务写到磁盘
spark-score-spilled = 溢写
spark-score-evicted = 驱逐块数
spark-score-recomputed = 重算
spark-score-idle = 当前空闲
spark-score-uncached = 未能缓存
spark-score-failed = 失败任务
spark-state-boundary = { $off ->
    [yes] 堆外内存
   *[no] 堆内存
}中缓存的一侧；起初位于 { $mark }
spark-state-task = { $asleep ->
    [yes] 正在[cost|等待]内存
   *[no] 运行中
}，{ $tasks ->
    [1] 只有它一个任务
   *[other] 共有 { $tasks } 个任务分用内存
}
spark-state-block = 以 `{ $level }` 级别存于内存，{ $pinned ->
    [yes] 任务读取它期间不会被驱逐
   *[no] 在驱逐顺序中排第 { $place } 位
}
spark-state-disk = 只[cost|在磁盘上]
spark-state-uncached = [fail|未缓存]，因为没有空间
spark-state-dropped = [fail|已丢弃]，下次读取时重新计算
poke-cache = 缓存一个块
poke-start = 启动任务
poke-finish = 结束任务
poke-read = 立即再用一次
poke-nothing-running = 此刻没有任务在运行。请先启动一个。
poke-read-block = 再次使用 { $block }
poke-made = { $what }（{ $after ->
    [0] 开始时
   *[other] 第 { $after } 步之后
}）
poke-no-core = 此刻 { $count } 个核都在忙。请先结束一个任务，或给 Executor 增加核数。

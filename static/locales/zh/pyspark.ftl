## Narration

job-cut = { $cutting ->
    [gzip] Spark 把文件切成最大 { $size } 的分片。gzip [data|文件]不能切分，所以再大也只是一个分片。
    [some] Spark 把[data|文件]切成最大 { $size } 的小段，叫作分片。一共得到 { $splits } 个分片。
   *[none] Spark 把文件切成最大 { $size } 的分片。这里的[data|文件]都没有超过这个大小，所以每个文件就是一个分片。
}
job-pack = Spark 把分片从大到小装入 { $count ->
   *[other] { $partitions } 个[data|分区]
}。每个分片都要加上 { $open } 的打开开销。
job-pack-last = { $packed }一个分区能装 { $splits } 个分片，因为最后一个的打开开销是装入之后才加上的。
job-departure = { $reason ->
    [repacked] maxPartitionNum 让 Spark 重新装了一遍，装得更紧。
    [unsplittable] gzip 不能切分，整个文件只能由一个任务读取。
    [limit] 经验法则假定 128 MiB，而这里的分片是 { $size }。
    [shrunk] 分片缩小到 { $size }，好让每个核都有活干。
    [padded] 每个文件都按实际大小再加 { $open } 计算。
    [tails] 切剩的小段被装进了同一个分区。
    [share] 小于分片大小的文件会共用分区。
   *[agrees] 这一次经验法则说对了。
}
job-stage = 阶段 { $number } { $work }。它{ $merged ->
    [yes] 大约
   *[no] {""}
}有 { $count ->
   *[other] { $tasks } 个[work|任务]
}{ $merged ->
    [yes] ，因为自适应执行会合并小分区
   *[no] {""}
}。
job-stage-spills = { $stage }每个任务需要约 { $need }，但最多只能占 { $share }，所以会[cost|溢写]。
job-work-scan_and_count = 对每个分区做读取、过滤和计数
job-work-scan_other = 读取另一张表，并为连接做 Shuffle
job-work-broadcast_other = 读取小表，以便复制给所有 Executor
job-work-final_count = 汇总计数，并为连接做 Shuffle
job-work-join_and_write = 连接两张表并写出结果
job-work-count_join_and_write = 汇总计数，再连接并写出结果
job-container = 每个 Executor 都需要集群提供一个 { $total } MiB 的容器，其中 { $heap } MiB 是它的堆内存。
job-written = 每个[work|任务]把自己的[data|分区]写入文件。没有任何行传到 Driver，所以[ok|表再大也行]。
job-gate-result = { $state ->
    [stops] { $count ->
        [1] 一个任务
       *[other] 大约 { $tasks } 个任务
    }之后，发给 Driver 的结果就超过了 `maxResultSize` 允许的大小，所以作业[fail|止于关卡 A]。
    [would] 就算 Driver 撑得到那时，结果也会超过 `maxResultSize` 允许的大小。
    [at_risk] 发给 Driver 的结果已接近 `maxResultSize`，所以真实运行时[cost|可能止于]关卡 A。
   *[fits] 发给 Driver 的结果没有超过 `maxResultSize`，所以[ok|通过关卡 A]。
}
job-gate-heap = { $state ->
    [unreached] 作业在此之前已经停止，这些行根本到不了 Driver 的堆内存。
    [stops] Driver 的 JVM 把这些行解包后，堆内存就装不下了，所以作业[fail|止于关卡 B]。
    [fetching] 还没等 `maxResultSize` 起作用，结果就占满了 Driver 的堆内存，所以作业[fail|止于关卡 B]。
    [partition] 单单一个分区，Driver 的堆内存就承受不了，调用因此卡住，[fail|止于关卡 B]。
    [would] 调高那个限制只是换个地方失败，因为 Driver 的堆内存同样[fail|装不下]这些行。
    [at_risk] 这些行快要占满 Driver 的堆内存了，所以真实运行时[cost|可能止于]关卡 B。
   *[fits] Driver 的 JVM 要保存的数据远小于它的堆内存，所以这些行[ok|通过关卡 B]。
}
job-gate-python = { $state ->
    [unreached] 作业在此之前已经停止，这些行根本到不了 Python。
    [stops] Python 会把这些行另存一份副本，而机器的内存装不下它，所以作业[fail|止于关卡 C]。
    [would] 调高 Spark 的各项限制也救不了这个作业，因为机器的内存[fail|装不下] Python 自己的那份副本。
    [at_risk] Python 自己的那份副本和机器的空闲内存差不多大，所以真实运行时[cost|可能止于]关卡 C。
   *[fits] Python 会把这些行另存一份副本，机器的空闲内存[ok|装得下]它。
}

## Arithmetic

job-sum-split = 含打开开销共 { $padded } ÷ { $cores } 个核 = **每个分片 { $size }**
job-sum-split-raised = 每个分片 { $size }，抬高到**打开开销 { $open }**
job-sum-split-lowered = 每个分片 { $size }，压低到**上限 { $limit }**
job-sum-weight = 数据 { $data } + 先装入的 { $earlier } { $count ->
   *[other] 个分片
} × 打开开销 { $open } = **计为 { $weight }**
job-sum-fits = 计为 { $weight } **≤ 每个分区 { $capacity }**
job-sum-thumb = 按经验法则算出的分区数：{ $count }
job-sum-waves = 要运行 { $tasks } 个 ÷ 每次 { $slots } 个，向上取整 = **{ $waves } { $count ->
   *[other] 轮
}**
job-sum-share = 共享 { $shared } ÷ 运行中 { $running } 个 = **每个任务上限 { $share }**
job-sum-overhead = 堆 { $heap } × 比例 { $factor }，向下取整 = **额外内存 { $overhead }**
job-sum-overhead-raised = 额外内存 { $overhead }，抬高到**下限 { $least }**
job-sum-container = 堆 { $heap } + 额外内存 { $overhead } + 堆外 { $off } + Python { $python } = **容器 { $total } MiB**
job-sum-serialized = 数据行 { $raw } × 打包发送时的 { $times } 倍 **≈ 结果 { $need }**
job-sum-one-partition = 每次一个分区 **≈ 结果 { $need }**
job-sum-streamed = 最大分区的好几倍 **≈ 堆内存 { $need }**
job-sum-objects = 数据行 { $raw }，打包的和解包的各存一份 **≈ 堆内存 { $need }**
job-sum-python = 数据行 { $raw }，Python 转换期间 **≈ 内存 { $need }**
job-sum-limit = **≈ { $times } ×** 可用的 { $limit }
job-sum-no-limit = 未设限制
job-sum-nothing-left = 堆**占满了整台机器**，没有给 Python 留下内存

## From files to the driver

view-home = Driver
view-files = 文件
view-stages = 阶段
view-processes = 进程
job-opening = Spark 要读取 { $size } 的[data|文件]。它每次只读一小份，所以哪台机器都不必把它们全部装下。
job-waves = { $more ->
    [0] 第 { $wave } 轮，{ $count ->
        [1] 一个[work|任务]读取分区 { $first }，读完就归还内存
       *[other] 各个[work|任务]读取分区 { $first } 到 { $last }，每个任务读一个，读完就归还内存
    }。
   *[other] 第 { $wave } 到 { $until } 轮读取分区 { $first } 到 { $last }。每一轮用的都是上一轮用过的内存。
}
job-waves-stopped = 第 { $wave } 轮，[work|任务]开始读取分区 { $first } 到 { $last }。总共完成 { $done } 个时作业就被终止，其余任务被[fail|取消]。
job-partition = 分区 [data|P{ $number }] 有 { $size } 数据，它的任务排在第 { $wave } 轮。
job-cut-title = 切分
job-pack-title = 装入
job-waves-title = 分轮运行
job-files = { $count ->
   *[other] { $files } 个 { $size } 的文件
}
job-files-mixed = { $files } 文件
job-partitions = { $count ->
   *[other] { $partitions } 个分区
}
job-more = …另 { $count } 个
job-thumb = 经验法则（小于 4 MB 的文件合并，大于 128 MB 的切开）预测 { $count } 个，Spark 实为 { $real } 个。
job-slots = { $count ->
   *[other] 同时运行 { $slots } 个任务
}
job-slot = 核 { $number }
job-wave = { $last ->
    [yes] 第 { $wave }/{ $of } 轮
   *[no] 第 { $wave } 轮
}
job-done-of = 完成 { $done }/{ $count }
job-memory = 内存
job-flat = { $length ->
    [long] 每个 Executor ≈ { $peak }，与文件数无关
   *[short] ≈ { $peak }，恒定
}
job-rows = ≈ { $size }，{ $rows } 行{ $arrow ->
    [yes] ，经 Arrow
   *[no] {""}
}
job-result_size = 结果大小
job-driver_heap = JVM 堆
job-python = Python
job-one-task = 一个任务
job-one-partition = 只读取一个 { $size } 的分区
job-driver-needs = Driver，执行
job-of = 共 { $limit }
job-times-limit = 上限的 { $times } 倍
job-band = { $band ->
    [unreached] 未到达
    [stops] 止于此处
    [would] 同样会失败
    [fails] 失败
    [at_risk] 有风险
   *[fits] 够用
}
job-gauge = ≈ { $need } · { $band }
job-gauge-result = 超过 maxResultSize
job-says = { $python ->
    [yes] Python 输出：
   *[no] Spark 提示：
}
job-way-aggregate = 先聚合
job-way-aggregate-note = 发送 { $rows } 行：堆内存 ≈ { $heap }，Python ≈ { $python }
job-way-pandas = 只用 pandas
job-way-pandas-note = 不用 Spark，整表 ≈ { $need }，机器内存 { $machine }
job-series-done = 已完成分区
job-series-limit = maxResultSize
job-series-results = Driver 收到的结果
job-state-files = { $splittable ->
    [yes] 可切分
   *[no] 不可切分
}
job-state-partition = { $count ->
   *[other] 各含 { $splits } 个分片
}

## Stages

job-pipeline = 这是一个更长的程序，读的是同样的文件，最后把结果写出。Spark 在每次 Shuffle 处把它切开，得到 { $stages } 个阶段，再作为 { $jobs } 个作业来运行。
job-own-stop = 这不是你的代码。你的 { $call } 仍然{ $gate ->
    [result_size] 止于 maxResultSize
    [driver_heap] 止于 Driver 的堆内存
   *[python] 止于 Python
}。
job-code-title = 代码
job-code-note = 及每行所属的阶段
job-code-hint = 指向一行代码，即可高亮它的阶段。计数在 Shuffle 之前就开始了，所以那一行属于两个阶段。
job-stages-title = 各阶段
job-jobs = 分属 { $jobs } 个作业；一列任务就是一轮
job-stage-title = 阶段 { $number }
job-task-count = { $count ->
   *[other] { $tasks } 任务
}
job-stage-count = { $merged ->
    [yes] ≈{" "}
   *[no] {""}
}{ $count ->
   *[other] { $tasks } 个任务
}，{ $rounds ->
   *[other] { $waves } 轮
}
job-stage-share = { $holds ->
    [no] 每个最多可占 { $share }
   *[yes] { $length ->
        [long] 每个需要 ≈ { $need }，上限 { $share }
       *[short] ≈ { $need }
    }
}
job-executor-number = Executor { $number }
job-idle-slot = 空闲
job-tasks-series = 任务
job-stage-spill-mark = 任务溢写
job-slots-used = { $slots } 个核中 { $tasks } 个在工作
job-stage-exit = ↓ { $broadcast ->
    [yes] 广播
   *[no] Shuffle{" "}
}到阶段 { $next }
job-adaptive = { $on ->
    [yes] 自适应执行已开启。Spark 把每个阶段当作单独的作业运行，查看它写出的数据，再合并这 { $partitions } 个分区中较小的那些。标有 ≈ 的数量取决于你的数据。
   *[no] 自适应执行已关闭，所以不管要做的事多么少，Shuffle 之后的每个阶段都正好有 { $partitions } 个任务。
}

## Processes

job-hop-call = 你的 Python 只是描述要做什么。Py4J 把 `{ $call }` 传给 Driver 的 JVM，也就是运行 Spark 的 Java 程序，Python 则开始等待。
job-hop-tasks = Driver 的 JVM 规划作业，把[work|任务]发给各个 Executor，它们也都是 JVM。
job-hop-udf = 如果作业用到了你写的 Python 函数，Executor 就把[data|数据行]传给 Python Worker。它的内存在堆之外，但仍在容器之内。
job-hop-results = { $state ->
    [result] Executor 把[data|结果]发给 Driver 的 JVM。JVM 累加结果的大小，发现[fail|超过了上限]。
    [written] Executor 自己把[data|数据行]写入文件，只告诉 Driver 已经完成。
   *[other] Executor 把[data|结果]发给 Driver 的 JVM。没有任何结果会直接传给你的 Python。
}
job-hop-answer = { $state ->
    [result] Spark 因 `maxResultSize` 终止了作业，Py4J 把这个消息带给 Python。所以你的程序收到的是 [fail|Java 错误]。
    [java] Driver 的 JVM 耗尽了堆内存，Py4J 把这个消息带给 Python。所以你的程序收到的是 [fail|Java 错误]。
    [python] JVM 的内存够用，Python 却[fail|耗尽了内存]。你的 Python 用多少内存，Spark 的任何设置都管不到。
    [written] 调用返回 Python，[ok|一行数据也不带]。
   *[rows] 直到这时[data|数据行]才到达 Python，Python 会自己再复制一份。
}
job-driver-machine = Driver 所在机器
job-executor-machine = { $count ->
   *[other] 每个容器（共 { $executors } 个）
}
job-network = 网络
job-socket = 本地连接
job-python-title = 你的 Python
job-python-size = 共用 { $size } 的机器
job-python-note = 你的程序和它的 pandas 表。不受任何 Spark 设置限制。
job-jvm-title = Driver 的 JVM
job-jvm-size = { $size } 堆 + 非堆
job-jvm-note = 规划作业，把结果存在堆中。它自己的代码放在非堆内存里。
job-executor-title = Executor 的 JVM
job-executor-size = { $size } 堆
job-executor-note = 运行任务，保存缓存。DataFrame 的内置操作都在这里运行。
job-worker-title = Python Worker
job-worker-size = 内存：{ $size }
job-worker-note = 每个任务用一个来运行 Python 函数。默认占用额外内存。
job-machine-title = 整台机器
job-machine-total = { $total } MiB
job-non-heap = Python 和 JVM 共用这台机器，所以堆越大，留给 Python 的就越少。JVM 的非堆内存很小，这里没有计入。
job-container-title = 单个容器
job-container-total = 正好 { $total } MiB
job-part-heap = 堆 { $size }
job-part-rest = Python 和非堆内存 { $size }
job-part-overhead = 额外内存 { $size }
job-part-off-heap = 堆外 { $size }
job-part-python = Python { $size }
job-platforms = 同样的设置，在 YARN 上申请 { $yarn } MiB，在 Kubernetes 的 client 模式下申请 { $client }，cluster 模式下申请 { $cluster }。在最后这种模式下，若不指定，Python 作业的额外内存按 40% 计。
poke-heap = 查看这个堆

## The chart

growth-title = 峰值内存随数据量的变化
growth-memory = 内存（模型估算）
growth-data = 数据
growth-here = 你的数据
growth-machine = Driver 所在机器
growth-driver = Driver，{ $call }
growth-executor = 单 Executor
growth-aggregate = Driver，先聚合
growth-description = 数据量为 100 TiB 时，单个 Executor 的峰值约为 { $executor }，而 Driver 需要约 { $driver }。

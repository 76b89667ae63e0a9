## Narration

job-cut = { $cutting ->
    [gzip] Spark découpe les fichiers en splits de { $size } au plus. Un [data|fichier] gzip ne se découpe pas : il reste donc entier, quelle que soit sa taille.
    [some] Spark découpe les [data|fichiers] en morceaux de { $size } au plus, appelés splits. Cela fait { $splits } splits.
   *[none] Spark découpe les fichiers en splits de { $size } au plus. Ici, aucun [data|fichier] n’est plus gros : chacun forme donc un seul split.
}
job-pack = Spark range les splits, les plus gros d’abord, dans { $count ->
    [one] une seule [data|partition]
   *[other] { $partitions } [data|partitions]
}. Il ajoute un coût d’ouverture de { $open } par split.
job-pack-last = { $packed } Une partition prend { $splits } splits, car le coût du dernier ne s’ajoute qu’une fois celui-ci rangé.
job-departure = { $reason ->
    [repacked] maxPartitionNum a forcé Spark à ranger plus serré.
    [unsplittable] Gzip ne se découpe pas : une tâche lit tout le fichier.
    [limit] La règle suppose 128 MiB ; ici, un split fait { $size }.
    [shrunk] Les splits sont réduits à { $size } pour occuper chaque cœur.
    [padded] Chaque fichier compte pour { $open } de plus que sa taille.
    [tails] Les restes des fichiers découpés partagent une partition.
    [share] Les fichiers plus petits qu’un split sont rangés ensemble.
   *[agrees] Cette fois, la règle empirique dit vrai.
}
job-stage = Le stage { $number } { $work }. Il a { $merged ->
    [yes] environ{" "}
   *[no] {""}
}{ $count ->
    [one] une [work|tâche]
   *[other] { $tasks } [work|tâches]
}{ $merged ->
    [yes] , car l’exécution adaptative fusionne les petites partitions
   *[no] {""}
}.
job-stage-spills = { $stage } Chacune demande environ { $need } et ne peut tenir que { $share }, donc elle [cost|déverse].
job-work-scan_and_count = lit, filtre et compte chaque partition
job-work-scan_other = lit l’autre table et en fait un shuffle pour la jointure
job-work-broadcast_other = lit la petite table, pour la copier sur chaque exécuteur
job-work-final_count = additionne les comptes et en fait un shuffle pour la jointure
job-work-join_and_write = joint les deux tables et écrit le résultat
job-work-count_join_and_write = additionne les comptes, fait la jointure et écrit le résultat
job-container = Chaque exécuteur demande au cluster un conteneur de { $total } MiB, dont { $heap } MiB pour son tas.
job-written = Chaque [work|tâche] écrit sa [data|partition] dans un fichier. Aucune ligne ne va au driver : la table peut donc avoir [ok|n’importe quelle taille].
job-gate-result = { $state ->
    [stops] Après { $count ->
        [one] une tâche
       *[other] environ { $tasks } tâches
    }, les résultats envoyés au driver dépassent ce que permet `maxResultSize`. Le job [fail|s’arrête donc à la porte A].
    [would] Les résultats dépasseraient aussi ce que permet `maxResultSize`, si le driver tenait jusque-là.
    [at_risk] Les résultats envoyés au driver frôlent `maxResultSize` : une vraie exécution [cost|pourrait s’arrêter] à la porte A.
   *[fits] Les résultats envoyés au driver ne dépassent pas `maxResultSize` : ils [ok|passent la porte A].
}
job-gate-heap = { $state ->
    [unreached] Les lignes n’arrivent jamais jusqu’au tas du driver, car le job s’est déjà arrêté.
    [stops] La JVM du driver déballe les lignes, et elles débordent de son tas. Le job [fail|s’arrête donc à la porte B].
    [fetching] Les résultats remplissent le tas du driver avant que `maxResultSize` n’agisse : le job [fail|s’arrête à la porte B].
    [partition] Une seule partition est déjà trop grosse pour le tas du driver, et l’appel se fige. Il [fail|s’arrête à la porte B].
    [would] Relever cette limite ne ferait que déplacer l’échec, car les lignes [fail|ne tiendraient pas] non plus dans le tas du driver.
    [at_risk] Les lignes remplissent presque le tas du driver : une vraie exécution [cost|pourrait s’arrêter] à la porte B.
   *[fits] Ce que la JVM du driver doit garder tient largement dans son tas : les lignes [ok|passent la porte B].
}
job-gate-python = { $state ->
    [unreached] Les lignes n’arrivent jamais à Python, car le job s’est déjà arrêté.
    [stops] Python fait sa propre copie des lignes, et elle dépasse la mémoire de la machine. Le job [fail|s’arrête donc à la porte C].
    [would] Relever les limites de Spark ne sauverait pas le job, car la copie des lignes que fait Python [fail|ne tiendrait pas] dans la machine.
    [at_risk] La copie des lignes que fait Python avoisine la mémoire libre de la machine : une vraie exécution [cost|pourrait s’arrêter] à la porte C.
   *[fits] Python fait sa propre copie des lignes, et elle [ok|tient] dans la mémoire libre de la machine.
}

## Arithmetic

job-sum-split = { $padded } avec les coûts d’ouverture ÷ { $cores } cœurs = **{ $size } par split**
job-sum-split-raised = { $size } par split, relevés au **coût d’ouverture de { $open }**
job-sum-split-lowered = { $size } par split, ramenés au **maximum de { $limit }**
job-sum-weight = { $data } de données + { $earlier } { $count ->
    [one] split précédent
   *[other] splits précédents
} × { $open } de coût d’ouverture = **{ $weight } comptés**
job-sum-fits = { $weight } comptés **≤ { $capacity } par partition**
job-sum-thumb = partitions selon la règle empirique : { $count }
job-sum-waves = { $tasks } à exécuter ÷ { $slots } à la fois, arrondi au-dessus = **{ $waves } { $count ->
    [one] vague
   *[other] vagues
}**
job-sum-share = { $shared } partagés ÷ { $running } en cours = **un plafond de { $share } par tâche**
job-sum-overhead = { $heap } de tas × part de { $factor }, arrondi au-dessous = **{ $overhead } d’overhead**
job-sum-overhead-raised = { $overhead } d’overhead, relevés au **minimum de { $least }**
job-sum-container = { $heap } de tas + { $overhead } d’overhead + { $off } hors tas + { $python } pour Python = **conteneur de { $total } MiB**
job-sum-serialized = { $raw } de lignes × { $times } une fois emballées pour l’envoi **≈ { $need } de résultats**
job-sum-one-partition = une partition à la fois **≈ { $need } de résultats**
job-sum-streamed = plusieurs fois la plus grosse partition **≈ { $need } de tas**
job-sum-objects = { $raw } de lignes, à la fois emballées et déballées **≈ { $need } de tas**
job-sum-python = { $raw } de lignes, pendant que Python les convertit **≈ { $need } de mémoire**
job-sum-limit = **≈ { $times } ×** les { $limit } disponibles
job-sum-no-limit = aucune limite n’est fixée
job-sum-nothing-left = le tas ne laisse **rien de la machine** à Python

## From files to the driver

view-home = Driver
view-files = Fichiers
view-stages = Stages
view-processes = Processus
job-opening = Spark doit lire { $size } de [data|fichiers]. Il les lit morceau par morceau : aucune machine n’a donc à les contenir tous.
job-waves = { $more ->
    [0] À la vague { $wave }, { $count ->
        [one] une [work|tâche] lit la partition { $first }. Elle rend ensuite sa mémoire
       *[other] les [work|tâches] lisent les partitions { $first } à { $last }, une chacune. Elles rendent ensuite leur mémoire
    }.
   *[other] Les vagues { $wave } à { $until } lisent les partitions { $first } à { $last }. Chaque vague utilise la même mémoire que la précédente.
}
job-waves-stopped = À la vague { $wave }, les [work|tâches] commencent les partitions { $first } à { $last }. Le job est arrêté quand le total des tâches finies atteint { $done }, et les autres sont [fail|annulées].
job-partition = La partition [data|P{ $number }] contient { $size }, et sa tâche est prévue à la vague { $wave }.
job-cut-title = Couper
job-pack-title = Ranger
job-waves-title = Par vagues
job-files = { $count ->
    [one] { $files } fichier de { $size }
   *[other] { $files } fichiers de { $size }
}
job-files-mixed = { $files } fichiers
job-partitions = { $count ->
    [one] { $partitions } partition
   *[other] { $partitions } partitions
}
job-more = … et { $count }
job-thumb = Une règle empirique (fusion sous 4 MB, découpe au-delà de 128 MB) en prédit { $count }. Spark en fait { $real }.
job-slots = { $count ->
    [one] { $slots } tâche à la fois
   *[other] { $slots } tâches à la fois
}
job-slot = cœur { $number }
job-wave = { $last ->
    [yes] vague { $wave } sur { $of }
   *[no] vague { $wave }
}
job-done-of = { $done } sur { $count } finies
job-memory = mémoire
job-flat = { $length ->
    [long] ≈ { $peak } par exécuteur, pour tout volume
   *[short] ≈ { $peak }, stable
}
job-rows = ≈ { $size }, { $rows } lignes{ $arrow ->
    [yes] , via Arrow
   *[no] {""}
}
job-result_size = Résultat
job-driver_heap = Tas JVM
job-python = Python
job-one-task = Une tâche
job-one-partition = ne lit qu’une partition de { $size }
job-driver-needs = Le driver, pendant
job-of = sur { $limit }
job-times-limit = { $times } × la limite
job-band = { $band ->
    [unreached] non atteinte
    [stops] arrêt ici
    [would] échouerait aussi
    [fails] échec
    [at_risk] à risque
   *[fits] tient
}
job-gauge = ≈ { $need } · { $band }
job-gauge-result = dépasse maxResultSize
job-says = { $python ->
    [yes] Python affiche :
   *[no] Spark dit :
}
job-way-aggregate = Agréger d’abord
job-way-aggregate-note = { $rows } lignes envoyées : ≈ { $heap } de tas, ≈ { $python } dans Python
job-way-pandas = pandas seul
job-way-pandas-note = sans Spark : une table de ≈ { $need }, machine de { $machine }
job-series-done = partitions finies
job-series-limit = maxResultSize
job-series-results = résultats au driver
job-state-files = { $splittable ->
    [yes] découpables
   *[no] non découpables
}
job-state-partition = { $count ->
    [one] { $splits } split chacune
   *[other] { $splits } splits chacune
}

## Stages

job-pipeline = Voici un programme plus long sur les mêmes fichiers, qui finit par écrire son résultat. Spark le coupe à chaque shuffle, en { $stages } stages, et les exécute en { $jobs ->
    [one] un seul job
   *[other] { $jobs } jobs
}.
job-own-stop = Ce code n’est pas le vôtre. Votre { $call } s’arrête toujours { $gate ->
    [result_size] à maxResultSize
    [driver_heap] dans le tas du driver
   *[python] dans Python
}.
job-code-title = Le code
job-code-note = et ses stages, par ligne
job-code-hint = Pointez une ligne pour voir son stage. Le comptage débute avant le shuffle : sa ligne en a donc deux.
job-stages-title = Les stages
job-jobs = { $jobs ->
    [one] en { $jobs } job
   *[other] en { $jobs } jobs
} ; une colonne de tâches = une vague
job-stage-title = Stage { $number }
job-task-count = { $count ->
    [one] { $tasks } tâche
   *[other] { $tasks } tâches
}
job-stage-count = { $merged ->
    [yes] ≈{" "}
   *[no] {""}
}{ $count ->
    [one] { $tasks } tâche
   *[other] { $tasks } tâches
} en { $rounds ->
    [one] { $waves } vague
   *[other] { $waves } vagues
}
job-stage-share = { $holds ->
    [no] chacune peut tenir { $share }
   *[yes] { $length ->
        [long] chacune demande ≈ { $need }, pour { $share } permis
       *[short] ≈ { $need }
    }
}
job-executor-number = exécuteur { $number }
job-idle-slot = libre
job-tasks-series = tâches
job-stage-spill-mark = des tâches déversent
job-slots-used = cœurs occupés : { $tasks } sur { $slots }
job-stage-exit = ↓ { $broadcast ->
    [yes] broadcast
   *[no] shuffle
} vers stage { $next }
job-adaptive = { $on ->
    [yes] L’exécution adaptative est activée. Spark lance chaque stage comme un job à part, regarde ce qu’il a écrit et, parmi les { $partitions } partitions, fusionne les petites. Les nombres marqués ≈ dépendent de vos données.
   *[no] L’exécution adaptative est désactivée : tout stage qui suit un shuffle a exactement { $partitions } tâches, même s’il y a peu à faire.
}

## Processes

job-hop-call = Votre Python ne fait que décrire le travail. Py4J transmet `{ $call }` à la JVM du driver, le programme Java qui exécute Spark, et Python attend.
job-hop-tasks = La JVM du driver planifie le job et envoie les [work|tâches] aux exécuteurs, qui sont aussi des JVM.
job-hop-udf = Si le job utilise une de vos fonctions Python, l’exécuteur passe les [data|lignes] à un worker Python. Sa mémoire est en dehors du tas, mais dans le conteneur.
job-hop-results = { $state ->
    [result] Les exécuteurs envoient leurs [data|résultats] à la JVM du driver, qui additionne leurs tailles et constate qu’ils [fail|dépassent la limite].
    [written] Les exécuteurs écrivent eux-mêmes les [data|lignes] dans des fichiers, et disent seulement au driver qu’ils ont fini.
   *[other] Les exécuteurs envoient leurs [data|résultats] à la JVM du driver. Aucun ne va directement à votre Python.
}
job-hop-answer = { $state ->
    [result] Spark arrête le job à `maxResultSize`, et Py4J en informe Python. Voilà pourquoi votre programme reçoit une [fail|erreur Java].
    [java] La JVM du driver épuise son tas, et Py4J en informe Python. Voilà pourquoi votre programme reçoit une [fail|erreur Java].
    [python] La JVM a assez de mémoire, mais Python [fail|en manque]. Aucun réglage de Spark ne limite ce qu’utilise votre Python.
    [written] L’appel rend la main à Python [ok|sans aucune ligne].
   *[rows] C’est seulement maintenant que les [data|lignes] arrivent à Python, qui en fait sa propre copie.
}
job-driver-machine = La machine du driver
job-executor-machine = { $count ->
    [one] Conteneur d’un exécuteur
   *[other] Chacun des { $executors } conteneurs
}
job-network = réseau
job-socket = lien local
job-python-title = Votre Python
job-python-size = sur une machine de { $size }
job-python-note = Votre programme et ses tables pandas. Spark ne le limite pas.
job-jvm-title = JVM du driver
job-jvm-size = tas { $size } + annexe
job-jvm-note = Planifie le job et garde les résultats dans son tas. Son code est en mémoire annexe.
job-executor-title = JVM exécuteur
job-executor-size = tas { $size }
job-executor-note = Exécute les tâches, garde le cache. Les étapes DataFrame natives y restent.
job-worker-title = Workers Python
job-worker-size = mémoire : { $size }
job-worker-note = Un par tâche, pour ses fonctions Python. Par défaut, il prend sur l’overhead.
job-machine-title = La machine
job-machine-total = { $total } MiB
job-non-heap = Python et la JVM se partagent la machine : un tas plus grand laisse moins à Python. La mémoire annexe de la JVM est petite, et n’est pas comptée ici.
job-container-title = Un conteneur
job-container-total = { $total } MiB exactement
job-part-heap = tas { $size }
job-part-rest = Python et annexe { $size }
job-part-overhead = overhead { $size }
job-part-off-heap = hors tas { $size }
job-part-python = Python { $size }
job-platforms = Les mêmes réglages demandent { $yarn } MiB sur YARN, { $client } sur Kubernetes en mode client et { $cluster } en mode cluster, où l’overhead d’un job Python est de 40 % par défaut.
poke-heap = Voir ce tas

## The chart

growth-title = Pic de mémoire selon le volume de données
growth-memory = mémoire (modélisée)
growth-data = données
growth-here = vos données
growth-machine = la machine du driver
growth-driver = driver, { $call }
growth-executor = un exécuteur
growth-aggregate = driver, après agrégation
growth-description = Pour 100 TiB de données, un exécuteur culmine vers { $executor }, et il faudrait environ { $driver } au driver.

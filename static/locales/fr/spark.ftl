## Narration

spark-opening-unified = Cet exécuteur a un tas de { $heap }, dont { $shared } de mémoire partagée, qui sert à la fois au [data|cache] et aux [work|tâches].
spark-opening-static = Un mur fixe donne { $storage } au [data|cache] et { $execution } aux [work|tâches]. Aucun côté ne peut le franchir, même si l’autre est vide.
spark-closing-other = Avec le gestionnaire { $manager }, en revanche : { $measures }
spark-block-subject = Le bloc [data|{ $block }]{ $again ->
    [yes] , recalculé,
   *[no] {""}
}
spark-task-subject = La [work|tâche { $task }]{ $woken ->
    [yes] , qui attendait,
   *[no] {""}
}
spark-victims = { $count ->
    [1] le [data|bloc { $first }], inutilisé depuis le plus longtemps
    [2] les [data|blocs { $first } et { $last }], inutilisés depuis le plus longtemps
   *[other] les { $count } blocs inutilisés depuis le plus longtemps, de [data|{ $first }] à [data|{ $last }]
}
spark-stored = { $block } est mis en cache. Il prend { $size } de la mémoire libre du côté du cache.
spark-stored-borrowing = { $block } ne tient pas du côté du cache. Le cache emprunte donc de la mémoire qu’aucune tâche n’utilise.
spark-stored-evicting = { $block } a besoin de { $size }, et la place manque. Dans les autres tables, Spark évince { $victims }.
spark-not-stored = { $block } { $cause ->
    [tasks] ne trouve pas de place, et le cache ne prend jamais de mémoire à une tâche
    [size] dépasse la plus grande taille possible du cache
    [unroll] tiendrait, mais son déroulage demande plus de mémoire qu’il n’en obtient
   *[room] trouve trop peu de mémoire libre, et trop peu de blocs qu’il puisse évincer
}. Il { $disk ->
    [yes] est donc écrit [cost|sur disque]
   *[no] n’est donc [fail|pas mis en cache]
}.
spark-hit = Le bloc [data|{ $block }] est lu dans le cache. Comme il vient de servir, il passe dernier dans l’ordre d’éviction.
spark-reloaded = Le bloc [data|{ $block }] doit resservir : il est donc relu [cost|sur disque] et gardé en mémoire.
spark-reloaded-evicting = Le bloc [data|{ $block }] est relu [cost|sur disque], et il lui faut de la place. Dans les autres tables, Spark évince { $victims }.
spark-read-disk = Le bloc [data|{ $block }] est lu [cost|sur disque]. Il y reste, car il n’y a pas de place pour lui en mémoire.
spark-task-granted = { $task } demande { $asked } et les obtient, car il y a assez de mémoire libre du côté des tâches.
spark-task-has-room = { $task } reçoit d’autres lignes, qui tiennent dans la mémoire qu’elle a déjà.
spark-task-borrows = { $task } demande { $asked }. Son côté ne suffit pas : elle prend donc de la mémoire libre du côté du cache.
spark-task-evicts = { $task } demande { $asked }, mais il ne reste que { $free }. Spark évince donc { $victims }.
spark-task-short = { $task } n’obtient que { $granted }, car { $capped ->
    [yes] elle a atteint son plafond, une part égale de ce que les tâches peuvent obtenir
   *[no] il n’y a plus de mémoire libre
}.
spark-task-spills = { $task } { $capped ->
    [yes] a besoin de plus que son plafond
   *[no] a besoin de plus que la mémoire libre
}{ $evicted ->
    [0] {""}
    [1] , même après avoir évincé un bloc
   *[other] , même après avoir évincé { $evicted } blocs
}. Elle [cost|déverse] donc { $spilled } sur disque{ $times ->
    [1] {""}
   *[other] , en { $times } fois,
} et continue.
spark-task-waits = { $task } { $spilled ->
    [yes] déverse, mais n’obtient toujours pas
   *[no] n’obtient pas
} le minimum promis à chaque tâche. Elle [cost|attend] donc qu’une autre rende de la mémoire.
spark-task-fails = { $task } a besoin de { $wanted } d’un seul tenant, mais n’obtient que { $got }. N’ayant plus rien à déverser, elle [fail|échoue].
spark-finished = La [work|tâche { $task }] se termine et rend { $released }. { $wall ->
    [yes] À cause du mur, seule une autre tâche peut s’en servir.
   *[no] La frontière reste où elle est.
}
spark-unfinished = { $sentence } L’exécution s’arrête là, et { $count ->
    [one] une tâche [fail|ne finit jamais]
   *[other] { $count } tâches [fail|ne finissent jamais]
}.
spark-step-exists = [data|{ $block }] est déjà en cache : rien ne change.
spark-step-unsupported = Le gestionnaire statique n’a pas de cache hors tas : [data|{ $block }] n’est donc [fail|pas mis en cache].
spark-step-miss = [data|{ $block }] n’est ni en mémoire ni sur disque : il faudrait le calculer.
spark-step-unpinned = La [work|tâche { $task }] a fini de lire [data|{ $block }].
spark-step-unpersisted = [data|{ $block }] est retiré de la mémoire et du disque.
spark-step-noop = Il n’y a rien à annuler pour [data|{ $block }].
spark-step-pinned = [data|{ $block }] est en cours de lecture : on ne peut donc pas le retirer.
spark-step-reserved = La [work|tâche { $task }] met de côté { $size } de plus pour dérouler [data|{ $block }].
spark-step-refused = La [work|tâche { $task }] demande { $size } de plus pour dérouler [data|{ $block }], et Spark [fail|refuse].
spark-step-released = La [work|tâche { $task }] rend { $size } de la mémoire qu’elle occupe.
spark-step-unroll-released = La [work|tâche { $task }] rend { $size } qu’elle avait mis de côté pour le déroulage.
spark-step-blocked = La [work|tâche { $task }] attend de la mémoire : cette étape n’a donc pas lieu.

## Arithmetic

spark-sum-region = ({ $heap } de tas − { $reserved } de réserve) × part de { $fraction } = **{ $amount } partagés**
spark-sum-static = { $heap } de tas × part de { $fraction } × { $safety } utilisable = **{ $amount } pour { $side ->
    [cache] le cache
   *[tasks] les tâches
}**
spark-sum-mark = { $shared } partagés × { $fraction } protégé = **repère à { $mark }**
spark-sum-storage-left = { $free } libres − { $size } pris = **{ $left } restants**
spark-sum-short = { $asked } demandés − { $free } libres = **{ $short } manquants**
spark-sum-unroll-peak = dérouler un bloc de { $size } met { $peak } de côté
spark-sum-unrolled = { $reserved } mis de côté pour le déroulage
spark-sum-evicted = { $count ->
    [1] un bloc évincé
   *[other] { $count } blocs évincés
} : **{ $freed } libérés**
spark-sum-boundary = l’ancienne frontière à { $from } { $grows ->
    [yes] + { $by } passés au cache
   *[no] − { $by } passés aux tâches
} = **la nouvelle à { $result }**
spark-sum-execution = { $from } occupés par les tâches { $grows ->
    [yes] + { $by } accordés
   *[no] − { $by } rendus
} = **{ $result } occupés**
spark-sum-hit = { $size } lus, **aucun calcul**
spark-sum-too-big = { $asked } demandés **> { $limit }**, le maximum que le cache peut obtenir
spark-sum-no-room = { $asked } demandés **> { $free } libres + { $evictable } à évincer** (blocs d’autres tables que personne ne lit)
spark-sum-unroll-cap = { $asked } demandés **> { $free } libres**, et le déroulage ne peut plus évincer
spark-sum-cap = { $shareable } pour les tâches ÷ { $tasks } en cours = **un plafond de { $cap } chacune**
spark-sum-grant = { $cap } de plafond − { $held } déjà occupés = **{ $granted } accordés**
spark-sum-only-free = { $asked } demandés **> { $free } libres**
spark-sum-at-cap = { $held } déjà occupés **≥ { $cap } de plafond**, donc rien de plus
spark-sum-floor = la moitié de { $pool } pour les tâches ÷ { $tasks } en cours = **{ $floor } promis à chacune**
spark-sum-below-floor = { $held } occupés + { $free } libres **< { $floor } promis**
spark-sum-woken = { $others ->
    [0] la tâche { $task } cesse d’attendre
    [one] la tâche { $task } et une autre cessent d’attendre
   *[other] la tâche { $task } et { $others } autres cessent d’attendre
}

## The figure

spark-unified-title = Gestion unifiée
spark-static-title = Gestion statique
spark-unified = unifié
spark-static = statique
spark-overpromised = promet { $amount } de plus que le tas
spark-reserved = réserve
spark-storage-memory = { $length ->
    [long] Storage memory (cache)
    [medium] Storage (cache)
   *[short] Cache
} { $amount }
spark-execution-memory = { $length ->
    [long] Execution memory (tâches)
    [medium] Execution (tâches)
   *[short] Tâches
} { $amount }
spark-user-memory = { $length ->
    [long] User memory (votre code)
    [medium] Votre code
   *[short] Code
} { $amount }
spark-sized = { $name } { $size }
spark-unified-region = Région unifiée
spark-executor-heap = Tas de l’exécuteur
spark-heap = Tas
spark-safe = à l’abri des tâches
spark-on-loan = emprunté
spark-whole-run = En tout : { $results }
spark-block-and-id = bloc { $name } ({ $id })
spark-tray-dropped-name = Évincé
spark-tray-uncached-name = Hors du cache
spark-tray-disk-name = Sur disque
spark-side-cache = { $off ->
    [yes] Cache hors tas
   *[no] { $length ->
        [long] Cache (storage memory)
       *[short] Cache
    }
} { $amount }
spark-side-tasks = { $off ->
    [yes] Tâches hors tas
   *[no] { $length ->
        [long] Tâches (execution memory)
       *[short] Tâches
    }
} { $amount }
spark-cache = cache
spark-tasks = tâches
spark-boundary = frontière
spark-wall = mur
spark-mark = repère
spark-was-at = était à { $amount }
spark-borrowed = emprunt { $amount }
spark-free = libre { $amount }
spark-unrolling = déroulage
spark-unroll-reserved = { $amount } pris pour dérouler
spark-unroll-refused = { $amount } refusés
spark-blocks = { $count ->
    [one] { $count } bloc
   *[other] { $count } blocs
}
spark-task = tâche { $task }
spark-task-waiting = { $others ->
    [0] tâche { $task } attend
   *[other] tâche { $task } (+{ $others }) en attente
}
spark-task-failed = tâche { $task } échoue
spark-just-used = tout récent
spark-next-to-go = à évincer
spark-tray-dropped = { $count } { $refused ->
    [yes] hors cache
   *[no] { $count ->
        [one] perdu
       *[other] perdus
    }
}
spark-tray-dropped-note = recalculés à la prochaine lecture
spark-tray-disk = { $count } sur disque
spark-tray-disk-note = relus au besoin
spark-tray-spill = Déversé : { $amount }
spark-tray-spill-note = sur disque, par les tâches
spark-score-spilled = Déversé
spark-score-evicted = Blocs évincés
spark-score-recomputed = Recalculés
spark-score-idle = Libre
spark-score-uncached = Jamais en cache
spark-score-failed = Échecs
spark-state-boundary = le côté du cache, { $off ->
    [yes] dans la mémoire hors tas
   *[no] dans le tas
} ; elle était au départ à { $mark }
spark-state-task = { $asleep ->
    [yes] [cost|en attente] de mémoire
   *[no] en cours
}, { $tasks ->
    [one] seule
   *[other] parmi { $tasks } qui se partagent la mémoire
}
spark-state-block = en mémoire au niveau `{ $level }`, { $pinned ->
    [yes] à l’abri de l’éviction tant qu’une tâche le lit
   *[no] numéro { $place } dans l’ordre d’éviction
}
spark-state-disk = [cost|sur disque] seulement
spark-state-uncached = [fail|pas en cache], faute de place
spark-state-dropped = [fail|perdu], à recalculer à la prochaine lecture
poke-cache = Bloc en cache
poke-start = Lancer tâche
poke-finish = Finir tâche
poke-read = Relire ce bloc
poke-nothing-running = Aucune tâche ne tourne à cet instant. Lancez-en une d’abord.
poke-read-block = Réutiliser { $block }
poke-made = { $what }, { $after ->
    [0] au début
   *[other] après le coup { $after }
}
poke-no-core = { $count ->
    [one] Le seul cœur de l’exécuteur est occupé
   *[other] Les { $count } cœurs sont occupés
} à cet instant. Terminez d’abord une tâche, ou ajoutez des cœurs.

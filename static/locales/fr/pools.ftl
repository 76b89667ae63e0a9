pools-title = Réglages des pools
pools-lead = Modifiez une valeur pour tout rejouer.
pools-name = Nom
pools-memory = Mémoire
pools-min = Min/requête
pools-max = Max/requête
pools-running = À la fois
pools-queued = File
pools-timeout = Délai
pools-clamp = Bornage
pools-key = Le minimum et le maximum s’entendent par hôte. Si le bornage est activé, ils s’imposent aussi au `MEM_LIMIT` propre à une requête.
pools-cell = { $label }, { $pool }
pools-was = avant : { $value }
pools-room = { $count ->
    [0] Sa plus grosse requête ({ $charge }) **ne peut pas démarrer**.
    [one] Une seule requête de la taille de sa plus grosse ({ $charge }) y tient à la fois.
   *[other] { $count } requêtes de la taille de sa plus grosse ({ $charge }) y tiennent à la fois.
}
pools-room-unlimited = Aucune limite ne retient ses requêtes, dont la plus grosse a une charge de { $charge }.
pools-room-unknown = Sa mémoire n’est pas connue. Saisissez-la pour voir combien de requêtes y tiennent.
pools-no-queries = Il n’a aucune requête.
pools-add = Ajouter un pool
pools-remove = Retirer { $pool }
pools-removed = { $designed ->
    [yes] { $pool } a été supprimé, avec ses requêtes.
   *[no] { $pool } a été supprimé. Ses éventuelles requêtes vont maintenant dans { $heir }.
}
pools-not-listed = Seuls les { $count } premiers pools sont affichés. Enregistrez le scénario pour modifier les autres.
pools-sum = { $state ->
    [none] {""}
    [fits] Les pools disposent de **{ $sum } sur les { $cluster } du cluster**.
    [over] Les pools disposent de { $sum }, soit [cost|{ $excess } de plus que les { $cluster } du cluster]. S’ils sont très sollicités en même temps, des requêtes attendent que des hôtes se libèrent.
   *[unknown] Les pools disposent de **{ $sum }**. Saisissez la mémoire admissible par hôte pour savoir si le cluster en a autant.
}
pools-unlimited = { $count ->
    [0] {""}
    [one] Un pool n’a [cost|pas de limite de mémoire], et peut remplir les hôtes à lui seul.
   *[other] { $count } pools n’ont [cost|pas de limite de mémoire], et peuvent remplir les hôtes à eux seuls.
}
pools-host-memory = Mémoire admissible par hôte
pools-enter-yours = à préciser
pools-host-help = Combien un hôte peut-il admettre ?
pools-host-help-where = Ouvrez `/backends` sur la page web d’un coordinateur, et relevez la valeur **Memory Limit for Admission** d’un exécuteur. C’est le chiffre qu’utilise le contrôle d’admission.
pools-host-help-rule = Il découle du `--mem_limit` du démon, qui vaut par défaut 80 % de la mémoire de la machine. Avec `--mem_limit_includes_jvm`, le tas Java en est déduit, et les versions récentes en retirent aussi leur cache de code généré. Une machine de 128 GB admet donc environ 100 GB au plus, et moins si elle héberge d’autres services.

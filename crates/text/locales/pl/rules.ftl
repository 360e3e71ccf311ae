rules-name-mankala = Mankala
rules-name-kalah = Kalah
rules-name-kalah-empty = Kalah z pustym biciem
rules-name-kgp = Kalah turniejowy (KGP)
rules-name-avalanche = Lawina
rules-description-mankala = Pełne okrążenie omija pole startowe.
rules-description-kalah = Wersja podręcznikowa: pełne okrążenie nie omija pola startowego.
rules-description-kalah-empty = Ostatni kamień z własnego pustego pola zawsze idzie do domu.
rules-description-kgp = Gra kończy się też wtedy, gdy w domu jest ponad połowa kamieni.
rules-description-avalanche = Bez bicia; z zajętego ostatniego pola rozsiewa się dalej.

## How to play. $rules is the rule set's name in options.

rule-goal = Masz jeden rząd pól i dom po swojej prawej stronie. Wygrywa ten, kto zbierze w domu więcej kamieni; po równo to remis.
rule-sowing = Wybierz swoje niepuste pole. Kamienie z niego rozsiewasz po jednym, przeciwnie do ruchu wskazówek zegara, na pola obu rzędów i do swojego domu, ale nigdy do domu przeciwnika.
rule-lap = { $rules ->
        [mankala] Kamienie, które okrążą całą planszę, omijają pole startowe.
       *[other] Kamienie, które okrążą całą planszę, trafiają także na pole startowe.
    }
rule-extra-move = Jeśli ostatni kamień wpadnie do twojego domu, masz dodatkowy ruch.
rule-landing = { $rules ->
        [avalanche] Jeśli ostatni kamień trafi na zajęte pole w dowolnym rzędzie, podnosisz wszystkie kamienie z tego pola i rozsiewasz dalej. Bicia nie ma.
        [kalah-empty] Jeśli ostatni kamień trafi na twoje puste pole, idzie do twojego domu razem z kamieniami z pola naprzeciwko, a gdy ich nie ma – sam.
       *[other] Jeśli ostatni kamień trafi na twoje puste pole, zbija kamienie z pola naprzeciwko i razem z nimi idzie do twojego domu. Gdy naprzeciwko jest pusto, zostaje na miejscu.
    }
rule-end = Gra kończy się, gdy tylko jeden z rzędów opustoszeje{ $rules ->
        [kgp] {" "}albo w którymś domu znajdzie się ponad połowa wszystkich kamieni
       *[other] {""}
    }. Kamienie pozostałe w rzędzie trafiają do domu jego właściciela.

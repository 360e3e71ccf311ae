decimal-mark = ,
side-south = Południe
side-north = Północ
to-move = Ruch ma { $side }.
stones = { $count } { $count ->
        [one] kamień
        [few] kamienie
       *[many] kamieni
    }

level-beginner = początkujący
level-easy = łatwy
level-medium = średni
level-hard = trudny
level-expert = ekspert
level-perfect = doskonały
level-random = losowy

## A move. The present tense has no gender, so it suits any player. A name may be a common noun
## with a capital letter, so it always starts its sentence.

move-sown = { $who ->
        [you] Rozsiewasz
       *[other] { $name } rozsiewa
    } { stones } z pola { $pit }.
move-passed-over = Kamienie okrążają planszę i { $laps ->
        [one] omijają
       *[other] { $laps } razy omijają
    } pole startowe { $pit }.
move-passed-over-in-relay = Kamienie okrążające planszę omijają pole, z którego je wzięto.
move-relays = Lawina! Ostatni kamień { $relays ->
        [one] trafia
       *[other] { $relays } razy trafia
    } na zajęte pole i rozsiewanie rusza stamtąd dalej; do domu { $count ->
        [0] nie wpada żaden kamień
        [few] wpadają { stones }
       *[other] wpada { stones }
    }.
move-capture = Bicie! Ostatni kamień trafia na puste pole { $pit }, naprzeciw pola { $opposite }. { $who ->
        [you] Zabierasz
       *[other] { $name } zabiera
    } z obu pól { stones }.
move-capture-opposite = Bicie! Ostatni kamień zostaje na pustym polu { $pit }. { $who ->
        [you] Zabierasz
       *[other] { $name } zabiera
    } { stones } z pola { $opposite } naprzeciwko.
move-lone-stone = Ostatni kamień trafia na puste pole { $pit } i idzie do domu sam, bo pole naprzeciwko jest puste.
move-no-capture = Ostatni kamień trafia na puste pole { $pit }, ale pole naprzeciwko też jest puste, więc bicia nie ma.
move-extra = { $who ->
        [you] Ostatni kamień wpada do domu, więc masz
       *[other] Ostatni kamień wpada do domu. { $name } ma
    } dodatkowy ruch.
move-sweep = Gra się kończy{ $who ->
        [you] , więc zabierasz
        [opponent] , więc przeciwnik zabiera
       *[other] {"."} { $name } zabiera
    } do domu { stones } ze swojego rzędu.
move-handed-over = Gra się kończy{ $who ->
        [you] , więc zabierasz do domu { stones } z drugiego rzędu
        [opponent] , więc przeciwnik zabiera do domu { stones } z twojego rzędu
       *[other] {"."} { $name } zabiera do domu { stones } z drugiego rzędu
    }.
move-pass = { $who ->
        [you] Nie masz kamieni, więc pasujesz
        [opponent] Przeciwnik nie ma kamieni, więc pasuje
       *[other] { $name } nie ma kamieni, więc pasuje
    }.

## What matters of a move, in a few words. $whose is "yours" if the reader's pit is captured.

highlight-capture = { $who ->
        [you] Zbijasz
       *[other] { $name } zbija
    } { $whose ->
        [yours] twoje pole { $pit }
       *[theirs] pole { $pit } przeciwnika
    }: +{ $count }
highlight-lone-stone = { $who ->
        [you] Zabierasz
       *[other] { $name } zabiera
    } ostatni kamień: +1
highlight-extra = { $who ->
        [you] Zdobywasz
       *[other] { $name } zdobywa
    } dodatkowy ruch
highlight-sweep = { $who ->
        [you] Zabierasz
        [opponent] Przeciwnik zabiera
       *[other] { $name } zabiera
    } resztę: +{ $count }

## The result

outcome = { $reason } Południe { $south }, Północ { $north }: { $verdict }.
outcome-win = wygrywa { $winner }
outcome-draw = remis
outcome-nobody = nikt nie wygrywa
reason-empty-row = Jeden z rzędów jest pusty.
reason-majority = W jednym z domów jest ponad połowa kamieni.
reason-resigned = { $loser } poddaje partię.
reason-agreed = Gracze zgadzają się na remis.
reason-forfeit = { $loser } przegrywa walkowerem.
reason-double-forfeit = Obaj gracze przegrywają walkowerem.
reason-time = { $loser } przekracza czas.
reason-adjudicated = O wyniku decyduje osoba prowadząca.

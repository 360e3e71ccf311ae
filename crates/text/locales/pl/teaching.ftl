### Hints, warnings, reviews and puzzles.

hint-best = Najlepszy jest ruch z pola { $pit }.
hint-seems-best = Najlepszy wydaje się ruch z pola { $pit }.
hint-extra-move = Ten ruch pozwala zagrać jeszcze raz.
hint-capture = Ten ruch zbija { stones }.
prospect-exact-win = Przy najlepszej grze wygrywasz o { stones }.
prospect-exact-level = Przy najlepszej grze jest remis.
prospect-exact-loss = Przy najlepszej grze przegrywasz o { stones }.
prospect-estimate-win = Chyba prowadzisz mniej więcej o { stones }.
prospect-estimate-level = Gra wygląda na wyrównaną.
prospect-estimate-loss = Chyba przegrywasz mniej więcej o { stones }.
turn-then = { $before }, potem { $pit }
turn-gain = { $length ->
        [long] To razem { $moves } { $moves ->
            [few] ruchy
           *[other] ruchów
        }, co
       *[short] To
    } { $count ->
        [0] nie daje kamieni
       *[other] daje { stones }
    }{ $game ->
        [ends] ; kończy też grę
       *[continues] {""}
    }.
turn-play = Zagraj { $pits }.

warning-win = Po tym ruchu ucieka ci wygrana.
warning-draw = Po tym ruchu ucieka ci remis.
warning-extra-move = Inne pole dawało dodatkowy ruch.

theme-prepared-capture = Przygotowane bicie: najpierw je szykujesz, potem bijesz.
theme-extra-moves = Seria dodatkowych ruchów we właściwej kolejności.
theme-defence = Obrona: najpierw nie daj się zbić.
theme-lap = Okrążenie: duży stos obiega całą planszę.
theme-empty-row = Opróżnienie rzędu we właściwej chwili.
theme-capture = Właściwe bicie we właściwej chwili.
theme-quiet-move = Cichy ruch: teraz nic nie bierzesz, za to potem więcej.
grade-1 = bardzo łatwe
grade-2 = łatwe
grade-3 = średnie
grade-4 = trudne
grade-5 = bardzo trudne

## In the terminal

about-review = Porównaj każdy ruch z zapisu z najlepszą grą
about-puzzles = Ułóż zadania
option-records = Plik .mankala z jedną partią lub wieloma
option-review-time = Najdłuższy czas na jedną partię; czego nie uda się udowodnić, zostanie oszacowane (domyślnie: 30)
option-review-out = Zapisz partie do tego pliku, z komentarzami do błędów
option-count = Ile zadań (domyślnie 10, a na karcie 6)
option-coach = Ostrzegaj po ruchu, przez który ucieka wygrana lub remis, i proponuj jego cofnięcie
word-hint = rada podpowiedź podpowiedz
word-yes = tak t
word-no = nie
play-take-back = Cofnąć ruch? (tak/nie)
play-yes-or-no = Odpowiedz: tak albo nie.
puzzles-line = { $grade }. { $theme } Rozwiązanie: { $solution }
review-game = partia { $number }
review-human = człowiek
review-title = Partia { $number }: { $south } kontra { $north }
review-columns = ruch  strona   pole przew.   Północ│Południe
review-trims = ?  strata { $count }; najlepsze: { $best }
review-changes = ?? strata { $count }, inny wynik; najlepsze: { $best }
review-trims-estimate = ≈?  chyba strata { $count }; zapewne najlepsze: { $best }
review-changes-estimate = ≈?? chyba strata { $count }, inny wynik; zapewne najlepsze: { $best }
review-random = ruch losowy, nieoceniany
review-no-moves = Nie ma ruchów do omówienia.
review-summary-estimate = { $side } (szacunek): najlepsze ruchy ≈{ $best } z { $moves }, stracone kamienie ≈{ $lost }, ruchy zmieniające wynik ≈{ $changes }.
review-summary = { $side }: najlepsze ruchy { $best } z { $moves }, stracone kamienie { $lost }, ruchy zmieniające wynik { $changes }.
review-story = Jeśli twoja strona to { $side }
review-estimates = Ruchy oszacowane (≈), bez dowodu w danym czasie: { $count }.
review-would-lose = W pliku jest partia, której nie da się odczytać, a nadpisanie pliku by ją usunęło. Podaj inny plik.

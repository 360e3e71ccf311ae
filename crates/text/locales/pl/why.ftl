### Why a move is bad, and the review's story. $first is the pit that a line starts with, and $line is
### "worse" or "better". Either sentence of a reason may be shown alone, or come first.
### The future tense has no gender, so it suits any player.

why-extra-count = { $extra ->
        [0] zero dodatkowych ruchów
        [one] jeden dodatkowy ruch
        [few] { $extra } dodatkowe ruchy
       *[many] { $extra } dodatkowych ruchów
    }
why-only-if-worse = { $line ->
        [worse] tylko{" "}
       *[better] {""}
    }
why-only-if-better = { $line ->
        [better] tylko{" "}
       *[worse] {""}
    }

## Extra moves

why-own-turn = Ruch z pola { $first } da ci { why-only-if-worse }{ why-extra-count } i razem { stones }.
why-misses-run = Przez ruch z pola { $first } tracisz { $extra ->
        [one] dodatkowy ruch, a z nim
       *[other] serię { $extra } dodatkowych ruchów, a z nią
    } { stones }.
why-their-turn = Po ruchu z pola { $first } przeciwnik { $extra ->
        [0] w odpowiedzi
       *[other] dostanie { why-extra-count } i
    } { $count ->
        [0] nic nie zbierze
       *[other] zbierze { why-only-if-better }{ stones }
    }.
why-extra-moves = Po ruchu z pola { $first } dostaniesz do końca gry { why-extra-count }, a przeciwnik { $theirs }.

## Captures

why-captures = { $when ->
        [at-once] Ruch z pola { $first } zbija pole { $pit } przeciwnika i daje ci
        [this-turn] Po ruchu z pola { $first } grasz jeszcze raz: zbijesz pole { $pit } przeciwnika i weźmiesz
        [next-turn] Ruch z pola { $first } szykuje bicie: zaraz zbijesz pole { $pit } przeciwnika i weźmiesz
        [soon] Po ruchu z pola { $first } wkrótce zbijesz pole { $pit } przeciwnika i weźmiesz
       *[late] Ruch z pola { $first } opłaci się później: zbijesz pole { $pit } przeciwnika i weźmiesz
    } { stones }.
why-misses-capture = Przez ruch z pola { $first } tracisz okazję, by { $when ->
        [next-turn] zaraz zbić
        [soon] wkrótce zbić
        [late] dużo później zbić
       *[at-once] zbić
    } { stones }.
why-concedes = { $when ->
        [next-turn] Po ruchu z pola { $first } przeciwnik od razu
        [soon] Po ruchu z pola { $first } przeciwnik wkrótce
       *[late] Ruch z pola { $first } zemści się dużo później: przeciwnik
    } zbije twoje pole { $pit } i weźmie { stones }.
why-guards = { $count ->
        [0] Ruch z pola { $first } chroni twoje pole { $pit } przed biciem.
       *[other] Po ruchu z pola { $first } bicie twojego pola { $pit } da przeciwnikowi tylko { stones }.
    }
why-escapes = Ruch z pola { $first } zabiera stamtąd kamienie, zanim zostaną zbite.
why-own-captures = Po ruchu z pola { $first } do końca gry { $count ->
        [0] nic nie zbijesz
       *[other] zbijesz { why-only-if-worse }{ stones }
    }.
why-their-captures = Po ruchu z pola { $first } przeciwnik do końca gry { $count ->
        [0] nic nie zbije
       *[other] zbije { why-only-if-better }{ stones }
    }.

## The last sweep. $sweep is one of the `why-sweep` phrases.

why-sweep-own = zabierzesz ze swojego rzędu { why-only-if-worse }{ stones }
why-sweep-theirs = przeciwnik zabierze ze swojego rzędu { why-only-if-better }{ stones }
why-sweep-run-out = to tobie zabraknie kamieni
why-sweep-none = nie zostanie nic do zabrania
why-sweep-shared = z tego, co zostanie, dostaniesz { stones }, a przeciwnik { $theirs }
why-feeds = Ruch z pola { $first } wrzuca { stones } na stronę przeciwnika. Na koniec { $sweep }.
why-breaks-pile = Ruch z pola { $first } rozsypuje twój stos: oddajesz przeciwnikowi { $count } z { $pile } kamieni.
why-own-pile-stays = Po ruchu z pola { $first } zachowasz stos na polu { $pit } i na koniec zabierzesz ze swojego rzędu { stones }.
why-their-pile-stays = Po ruchu z pola { $first } przeciwnik zachowa stos na polu { $pit } i na koniec zabierze ze swojego rzędu { stones }.
why-own-pile-goes = Po ruchu z pola { $first } { $pressure ->
        [no-waiting-move] zabraknie ci ruchów na przeczekanie. Rozsiejesz stos z pola { $pit }
        [threat] twojemu stosowi na polu { $pit } zagrozi bicie. Rozsiejesz go
       *[unseen] nie utrzymasz stosu na polu { $pit }: rozsiejesz go
    } i oddasz { stones }.
why-their-pile-goes = Po ruchu z pola { $first } { $pressure ->
        [no-waiting-move] przeciwnikowi zabraknie ruchów na przeczekanie: rozsieje stos z pola { $pit }
        [threat] przeciwnik będzie musiał uciec stosem z pola { $pit } przed biciem
       *[unseen] przeciwnik nie utrzyma stosu na polu { $pit }: rozsieje go
    } i odda ci { stones }.
why-their-row-empties = { $when ->
        [hidden] Ruch z pola { $first } zemści się na końcu:
        [this-turn] Po ruchu z pola { $first } od razu skończysz grę i
        [late] Po ruchu z pola { $first } to przeciwnikowi skończą się kamienie, a ty
       *[soon] Po ruchu z pola { $first } przeciwnikowi wkrótce skończą się kamienie, a ty
    } zabierzesz ze swojego rzędu { why-only-if-worse }{ stones }.
why-own-row-empties = { $when ->
        [hidden] Ruch z pola { $first } zemści się na końcu: skończą ci się kamienie, a
        [this-turn] Po ruchu z pola { $first } od razu skończą ci się kamienie, a
        [late] Po ruchu z pola { $first } na koniec gry
       *[soon] Po ruchu z pola { $first } wkrótce skończą ci się kamienie, a
    } przeciwnik zabierze ze swojego rzędu { why-only-if-better }{ stones }.
why-ends = Po ruchu z pola { $first } na koniec gry { $sweep }.

## No one cause

why-several = Przez ruch z pola { $first } tracisz po trochu na kilku rzeczach: { $items }.
why-item-sown = rozsiewanie { $lead }
why-item-captured = twoje bicia { $lead }
why-item-conceded = bicia przeciwnika { $lead }
why-item-swept = reszta na koniec gry { $lead }
why-gains = Ruch z pola { $first } jest w sumie lepszy o { stones }.

## The story

stake = Przy najlepszej grze { $played ->
        [win] wygrasz o { $lead }
        [level] zremisujesz
       *[loss] przegrasz o { $lead }
    }, zamiast { $best ->
        [win] wygrać o { $bestLead }
        [level] zremisować
       *[loss] przegrać o { $bestLead }
    }.
review-better = Lepszy był ruch z pola { $pit }.
review-seems-better = Lepszy wydaje się ruch z pola { $pit }: { $best } zamiast { $played }.
story-lost-from-start = Przy najlepszej grze ta partia była dla ciebie przegrana od początku, o { stones }.
story-no-chance = Przeciwnik ani razu nie dał ci szansy.
story-no-mistake = Nie widać u ciebie żadnego dużego błędu.
story-slip = Ruch { $number }: ucieka { $best ->
        [win] wygrana
       *[level] remis
    }
story-chance = Ruch { $number }: szansa na { $best ->
        [win] wygraną
       *[level] remis
    }
story-trim = Ruch { $number }: kosztowny błąd
story-doubt = Ruch { $number }: chyba błąd
story-find = Ruch { $number }: świetny wybór
story-their-slip = Przeciwnik właśnie się pomylił.
story-only-move = Tylko ruch z pola { $pit } { $best ->
        [win] dawał wygraną
       *[level] ratował remis
    }, a niełatwo go było dostrzec.
ui-tempted = Kusi pole { $pit }?

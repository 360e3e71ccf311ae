### Fair games: the pie rule, other starts, and handicaps.

hint-pie-opening = Przeciwnik może zamienić strony, więc zagraj z pola { $pit }.
hint-pie-swap = Zamień strony: druga jest lepsza.
hint-pie-keep = Zostań po swojej stronie.
refusal-no-fair-start = Równe początki znamy tylko dla zasad Mankala i Kalah, na sześciu polach po cztery kamienie.
refusal-unknown-start = Nie ma początku „{ $word }”. Do wyboru: { $known }.
refusal-bad-handicap = Podaj stronę i liczbę kamieni, np. south:4.

## In the terminal

option-pie = Reguła ciastka: po pierwszej kolejce drugi gracz może zamiast ruchu zamienić strony
option-start = usual (zwykły), random (losowy, oba rzędy takie same) albo fair (udowodniony remis); zależy od --seed
option-handicap = Dodatkowe kamienie w jednym domu, np. south:4
value-start = RODZAJ
value-handicap = STRONA:N
word-swap = zamiana zamień zamien
play-pie-opening = Reguła ciastka: po pierwszej kolejce drugi gracz może zamienić strony. Najlepsze jest wyrównane otwarcie.
play-pie-choice = Wpisz „zamiana”, aby przejąć drugą stronę, albo wykonaj ruch i zostań przy swojej.
play-swapped = { $who ->
        [you] Zamieniasz strony; twoja to teraz { $side }.
        [opponent] Przeciwnik zamienia strony; twoja to teraz { $side }.
       *[other] Gracze zamieniają się stronami.
    }
play-swap-undone = Cofnięto zamianę stron.
play-began-from = Pozycja początkowa: { $position }
review-pie = otwarcie przy regule ciastka, nieliczone

## On the page

page-pie = Można zamienić się stronami
page-pie-means = Zamiast swojego pierwszego ruchu drugi gracz może przejąć stronę pierwszego.
page-pie-barred = Nie przy forach: zamiana by je odebrała.
page-start-kind = Jak leżą kamienie na początku?
page-start-usual = Po tyle samo na każdym polu
page-start-random = Losowo, w obu rzędach tak samo
page-start-fair = Tak, żeby pierwszy ruch nie dawał przewagi
page-start-fair-barred = Tylko Mankala i Kalah na zwykłej planszy.
page-handicap = Kto dostaje fory?
page-handicap-none = Nikt
page-handicap-stones = Dodatkowe kamienie
page-swap = Zamień
ui-head-start = fory: { $name } +{ $count }
ui-start-random = kamienie losowo
ui-start-fair = wyrównane szanse
ui-pie-rule = można zamienić strony
ui-pie-opening = Po twoim ruchu przeciwnik może zamienić się z tobą stronami, więc nie zaczynaj zbyt dobrze.
ui-pie-choice = Naciśnij „Zamień”, by przejąć drugą stronę, albo zagraj i zostań przy swojej.
ui-pie-swapped = Zamiana stron. { $name } przejmuje otwarcie.
ui-pie-you-swapped = Zamiana stron: przejmujesz otwarcie.
ui-missed-swap = Zamiany nie było, bo partia w międzyczasie się zmieniła.
ui-verdict-pie = Pola { $pit } nie oceniamy: można było jeszcze zamienić strony, więc najlepszy był ruch wyrównany.
ui-pie-seats-swapped = Gracze zamieniają się stronami.

### Nowa partia, Moje partie i strona z zasadami. O komunikatach `ui-`: zob. page.ftl.

## A new game

page-level-beginner = Też dopiero się uczy
page-level-easy = Bierze, co zobaczy
page-level-medium = Przewiduje odpowiedź
page-level-hard = Planuje z wyprzedzeniem
page-level-expert = Rzadko się myli
page-level-perfect = Znajduje najlepszy ruch
page-two-people = Dwie osoby
page-one-screen = tutaj
page-by-link = przez link
page-whom = Z kim grasz?
page-how-strong = Jak dobrze ma grać?
page-as-strong-as-me = Mniej więcej tak jak ja
page-names = Wasze imiona
page-who-begins = Kto zaczyna?
page-me = Ja
page-friend = Znajomy
page-by-lot = Losujemy
page-more-options = Więcej: zasady i plansza
page-more-options-timed = Więcej: zegar, zasady i plansza
page-clock = Zegar
page-clock-none = Brak
page-clock-custom = Inny
page-clock-minutes = Minut dla każdego
page-clock-increment = Sekund po ruchu
page-clock-means = Komu skończy się czas, ten przegrywa. Sekundy dochodzą, gdy kolej przechodzi na przeciwnika.
page-fewer-options = Wróć
page-rule-set = Zasady
page-pits = Pól w rzędzie
page-stones = Kamieni na polu
page-one-fewer = O jeden mniej
page-one-more = O jeden więcej
page-start = Zaczynamy
pits = { $count } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    }
ui-board-size = { $pits } po { $stones }
ui-set-up-position = od wybranej pozycji
ui-begins = zaczyna { $name }
ui-begins-by-lot = losujemy, kto zaczyna

## My games

page-import = Importuj
page-export-all = Eksportuj wszystkie
page-older = Pokaż starsze partie
page-no-games = Nie ma jeszcze partii. Każda zapisuje się tu od pierwszego ruchu.
ui-export = Eksportuj zapis
ui-delete = Usuń
ui-delete-question = Usunąć na zawsze partię „{ $game }” ({ $details })?
ui-deleted = Partia usunięta.
ui-imported = { $file } – zaimportowane partie: { $count }.
ui-importing = { $file }: importuję…
ui-already-there = { $file } – partie, które już tu były: { $count }.
ui-updated = { $file } – uzupełnione partie: { $count }.
ui-plies = ruchów: { $count }
ui-ended-resigned = { $loser } poddaje partię.
ui-ended-forfeit = { $loser } przegrywa walkowerem.
ui-ended-double-forfeit = { reason-double-forfeit }
ui-ended-time = { $loser } przegrywa na czas.
ui-ended-adjudicated = Decyzja osoby prowadzącej.
ui-ended-agreed = Remis za zgodą obu stron

## The rules page

page-rules-lead = Twój dom to długie wgłębienie z napisem „Ty”, a twój rząd to ten, którego strzałki do niego prowadzą. Wygrywa ten, kto skończy z pełniejszym domem.
ui-rules-board = Dwoje graczy, każdy ma w swoim rzędzie { $pits }.
ui-rules-start-usual = Na każde pole kładziemy { $stones }, razem { $count }.
ui-rules-start-random = Na początku rozkładamy losowo { $stones }, w obu rzędach tak samo.
ui-rules-start-fair = Na początku rozkładamy { $stones } tak, żeby pierwszy ruch nie dawał przewagi.
page-rule-head-start = Fory
ui-rules-head-start = Jeden z graczy ma od początku w domu { $stones }. Na końcu liczą się tak samo jak pozostałe.
page-rule-swap = Zamiana stron
page-rule-text-swap = Gdy pierwszy gracz skończy swój ruch i ruchy dodatkowe, drugi może nacisnąć „Zamień” i przejąć jego stronę razem z domem. Pierwszy gra wtedy drugą stroną. Nie opłaca się więc zaczynać zbyt dobrze.
page-rule-sowing = Rozsiewanie
page-rule-text-sowing = Gdy masz ruch, bierzesz wszystkie kamienie z jednego ze swoich pól i kładziesz je po jednym, zgodnie ze strzałkami: wzdłuż swojego rzędu, do swojego domu i dalej wzdłuż rzędu przeciwnika. Dom przeciwnika zawsze omijasz.
page-rule-extra-move = Dodatkowy ruch
page-rule-text-extra-move = Gdy ostatni kamień wpadnie do twojego domu, grasz jeszcze raz. Może się to zdarzyć wiele razy z rzędu.
page-rule-capture = Bicie
page-rule-text-capture = Gdy ostatni kamień trafi na twoje puste pole, spójrz na pole naprzeciwko. Leżące tam kamienie są zbite: idą do twojego domu razem z twoim ostatnim kamieniem.
page-rule-no-capture = Kiedy bicia nie ma
page-rule-text-no-capture = Jeśli pole naprzeciwko jest puste, twój kamień po prostu zostaje na miejscu. Nie ma też bicia, gdy kończysz na pustym polu przeciwnika.
page-rule-lap = Pełne okrążenie
ui-rules-lap = Żeby okrążyć całą planszę, trzeba mieć na polu co najmniej { $stones }.
page-rule-text-lap = Pole startowe jest za każdym razem pomijane, więc zawsze zostaje puste.
page-rule-sets = Inne zasady
page-rule-sets-text = Te zasady, albo własne, wybierzesz w oknie „Nowa gra”.
ui-show-move = Pokaż ruch
ui-show-before = Wróć do początku
page-play-these = Graj według tych zasad
page-rule-sowing-relay = Rozsiewanie dalej
page-rule-text-sowing-relay = { rule-sowing-relay }
page-rule-capture-opposite = { page-rule-capture }
page-rule-text-capture-opposite = { rule-capture-opposite }
page-rule-capture-none = Bez bicia
page-rule-text-capture-none = { rule-capture-none }
page-rule-capture-always = Gdy naprzeciwko jest pusto
page-rule-text-capture-always = Jeśli pole naprzeciwko jest puste, twój ostatni kamień idzie do domu sam. Gdy kończysz na pustym polu przeciwnika, nic nie bierzesz.
page-rule-lap-sow = { page-rule-lap }
page-rule-text-lap-sow = Pole startowe dostaje kamień jak każde inne.
page-rule-end-empty = Koniec gry
page-rule-text-end-empty = { rule-end-empty }
page-rule-end-stuck = { page-rule-end-empty }
page-rule-text-end-stuck = { rule-end-stuck }
page-rule-end-pass = Pasowanie i koniec gry
page-rule-text-end-pass = { rule-end-pass }
page-rule-text-count = Potem liczymy: wygrywa pełniejszy dom, a przy równych jest remis.
page-rule-majority-yes = Ponad połowa
page-rule-text-majority-yes = { rule-majority-yes }

## House rules: a question for each point, and an answer for each choice on it

ui-house-rules = { rules-name-house }
page-preset = Zacznij od gotowych zasad
page-preset-none = Wybierz…
ui-rules-are-named = Te zasady mają swoją nazwę: { $name }.
page-question-lap = Kamienie okrążają planszę. Czy pole startowe też dostaje kamień?
page-answer-lap-sow = Tak
page-answer-lap-skip = Nie, omijamy je
page-question-capture = Ostatni kamień trafia na twoje puste pole. Co zabierasz?
page-answer-capture-both = Ten kamień i te z naprzeciwka, jeśli tam są
page-answer-capture-always = Ten kamień zawsze, a z nim te z naprzeciwka
page-answer-capture-opposite = Tylko te z naprzeciwka
page-answer-capture-none = Nic
page-question-sowing = Ostatni kamień trafia na pole z kamieniami. Co dalej?
page-answer-sowing-single = To koniec ruchu
page-answer-sowing-relay = Biorę je i sieję dalej
page-question-end = Jeden rząd jest pusty. Czy to koniec gry?
page-answer-end-empty = Tak, od razu
page-answer-end-stuck = Tylko gdy jego właściciel ma ruch
page-answer-end-pass = Nie, właściciel pasuje
page-question-leftovers = Kto dostaje kamienie, które na końcu zostały w rzędzie?
page-answer-leftovers-owner = Właściciel rzędu
page-answer-leftovers-other = Drugi gracz
page-question-majority = W jednym domu jest ponad połowa kamieni. Czy kończycie?
page-answer-majority-no = Nie, gramy dalej
page-answer-majority-yes = Tak

### For teachers: checking bots, rosters and reports, and the options for paper.

## What went wrong with a bot

fault-missing = Nie ma pliku „{ $file }”.
fault-cannot-run = Nie można wykonać polecenia: brakuje programu, który wymienia, albo nie ma on prawa do uruchamiania.
fault-unlaunched = Ten komputer nie może uruchomić kolejnego procesu: { $why }
fault-out = Bot zawodził zbyt często i nie był już pytany o ruch.
ended-early = Skończył bez błędu: powinien czytać kolejne wiersze, dopóki nie skończy się wejście.
ended-with-status = Kod wyjścia: { $status }.
ended-by-signal = Zakończył go sygnał { $signal }.
cause-counts-from-zero = Wygląda na to, że liczy pola od 0, a liczy się je od 1.
cause-wrong-row = Wygląda na to, że wybiera z rzędu Południa także wtedy, gdy gra Północą.
cause-debugging = Wygląda na to, że wypisuje komunikaty na standardowe wyjście, gdzie ma być tylko pole: użyj wyjścia błędów.
cause-no-flush = Odpowiedź przyszła dopiero po zamknięciu wejścia: opróżniaj bufor po każdej, jak w print(pole, flush=True).
cause-slow-start = Nie odezwał się wcale: może uruchamia się powoli, na co pozwala --start-time, albo czeka na więcej niż jeden wiersz.
cause-bare-swap = Odpowiedz „swap 3”, aby zamienić strony, gdy wolno, a w przeciwnym razie zagrać z pola 3.
errors-cut = […] (początek obcięto)
errors-muted = […] (po 64 KiB pokazuję już tylko końcówkę, przy każdym walkowerze)
option-start_time = Czas bota na start, przy każdym uruchomieniu (domyślnie 10)

## check

about-check = Wypróbuj bota na kilku pozycjach i powiedz, co poprawić
option-check-player = Gracz, jak w „match”: "cmd:python3 bot.py"
option-check-time = Najdłuższy czas na ruch (domyślnie 5)
option-check-position = Pytaj tylko o tę pozycję
check-whom = Podaj bota, na przykład: mankala check "cmd:python3 bot.py", albo listę w --roster.
check-ok = ✓ { $name }: wszystko w porządku. Start: { $start } s; najwolniejszy ruch: { $slowest } s.
check-fault = ✗ { $name }: { $reason }
check-failed = Boty do poprawienia: { $failed } z { $all }.
check-at-given = Pozycja: { $position }
check-at-start = Na początku gry: { $position }
check-at-north = Jako Północ: { $position }
check-at-extra-move = Z jednym polem do wyboru, dającym dodatkowy ruch: { $position }
check-at-again = W dodatkowym ruchu: { $position }
check-at-lap = Z polem, które robi pełne okrążenie: { $position }
check-at-end = Pod koniec gry: { $position }

## A roster

option-roster = Lista klasy w CSV, z kolumnami name, command i w razie potrzeby folder
roster-too-large = Plik jest za duży jak na listę klasy.
roster-not-utf8 = To nie jest tekst w UTF-8. W arkuszu zapisz go jako „CSV UTF-8”.
roster-no-header = W żadnym wierszu nie ma nagłówków „name” i „command” (albo „nazwa” i „polecenie”).
roster-two-columns = Dwie kolumny mają nagłówek oznaczający to samo: nazwę, polecenie albo folder.
roster-empty = Pod nagłówkami nikogo nie ma.
roster-row = wiersz { $number }
roster-long-row = Ma więcej komórek niż jest nagłówków. Komórkę zawierającą separator ujmij w cudzysłów.
roster-no-name = Brakuje nazwy.
roster-long-name = Nazwa ma ponad { $most } znaków.
roster-same-name = Wcześniejszy wiersz też ma nazwę „{ $name }”.
roster-no-command = { $name } nie ma polecenia.
roster-open-quote = Polecenie gracza { $name } ma niezamknięty cudzysłów albo znak nowego wiersza.
roster-no-folder = { $name } nie ma folderu „{ $folder }”.

## A report

value-folder = FOLDER
option-report = Zapisuj każdą partię w tym folderze, wznawiaj z niego turniej i utwórz w nim stronę dla każdego gracza
option-replay = Rozegraj od nowa partie tego gracza z raportu, choć wygląda na niezmienionego
option-tournament-review_time = Najdłuższy czas na omówienie ruchów wszystkich graczy w raporcie (domyślnie 60)
option-tournament-force = Zastąp plik z --out oraz raport innego turnieju
report-not-ours = W folderze są pliki, ale nie ma raportu, który ta wersja umie wznowić. Podaj inny albo dodaj --force.
report-other-terms = To raport innego turnieju, który różni się w { $what }. Podaj inny folder albo dodaj --force, aby go zastąpić.
report-other-players = To raport innego turnieju, w którym gra „{ $what }”. Podaj inny folder albo dodaj --force, aby grać dalej tylko z tymi graczami.
report-in-use = Inny turniej właśnie zapisuje ten raport.
report-no-such-player = Nie ma gracza o nazwie „{ $name }”.
report-plays-anew = Bot „{ $name }” jest nowy albo się zmienił i rozegra wszystkie partie.
report-resuming = Partie zachowane z poprzedniego razu: { $count }.
report-reviewing = Omawiam ruchy graczy
report-written = Raport jest w pliku { $file }
report-title = Turniej botów
report-terms = Zasady: { $rules }. Pól w rzędzie: { $pits }. Partii dla każdych dwóch graczy: { $games }. Ziarno: { $seed }.
report-standings = Tabela
report-legend = Elo liczymy od średniej tych graczy. Gdy dwa przedziały mocno na siebie zachodzą, partie nie rozstrzygnęły, kto jest silniejszy.
report-interval-heading = przedział 95%
report-interval = od { $low } do { $high }
report-cross-table = Tabela krzyżowa
report-cross-legend = Wynik gracza z wiersza przeciwko graczowi o numerze podanym nad kolumną.
report-points = punkty
report-wins = wygrane
report-draws = remisy
report-losses = przegrane
report-forfeits = walkowery
report-standing = Miejsce { $place } z { $all }. Elo względem średniej: { $elo } (przedział 95%: od { $low } do { $high }).
report-results = Wyniki
report-against = przeciwnik
report-other-bots = pozostałe boty
report-all = razem
report-unnamed = bot { $number }
report-times = Ruch trwał średnio { $mean } s, a najdłużej { $slowest } s.
report-start-up = Od uruchomienia do pierwszej odpowiedzi mijało najwyżej { $seconds } s.
report-moves = W porównaniu z grą bezbłędną
report-perfect = Ruchy bezbłędne: { $perfect } z { $moves } ({ $percent }%), w próbce partii. Ruchy wymuszone się nie liczą.
report-wins-by-forfeit = Wygrane walkowerem: { $count }.
report-forfeits-title = Walkowery
report-forfeit = Partia { $number } (przeciwnik: { $opponent }): { $name } przegrywa walkowerem w pozycji { $position }
report-errors = Końcówka wyjścia błędów:
report-repeat = Aby to powtórzyć, w folderze bota:
report-more-forfeits = Walkowery poza wymienionymi tutaj: { $count }.
report-out = Bot zawiódł w dziesięciu partiach z rzędu i nie był już pytany o ruch. Partie oddane w ten sposób: { $count }.

## Paper

option-show-out = Zapisz pozycję w tym pliku jako obrazek SVG
show-only-svg = Obrazek jest plikiem SVG: zakończ jego nazwę na .svg.
option-record = Weź pozycję z zapisu partii w tym pliku
option-game = Która partia z pliku, licząc od 1 (domyślnie pierwsza)
option-ply = Po ilu jej ruchach; 0 to początek (domyślnie po wszystkich)
load-no-game = Ostatnia partia w pliku ma numer { $count }.
load-no-ply = Oczekiwano liczby od 0 do { $count }, bo tyle ruchów ma ta partia.
option-grade = Tylko zadania o jednej trudności, od 1 (najłatwiejsze) do 5
option-puzzles-pits = Pól w rzędzie, od 3 do 16 (domyślnie 6)
option-sheet = Zapisz w tym pliku HTML kartę pracy do druku, z odpowiedziami na osobnej stronie
sheet-only-html = Karta pracy jest plikiem HTML, który drukuje przeglądarka: zakończ jego nazwę na .html.
puzzles-too-few = Więcej takich zadań nie udało się znaleźć; znalezione: { $count }. Zmień trudność, motyw albo planszę.

## Paper on the page

page-title-worksheet = Karta pracy
page-to-worksheet = Zadania do druku
page-print = Drukuj
page-save-picture = Zapisz obrazek
page-sheet-grade = Zadania
page-sheet-any = mieszane
page-sheet-count = Ile zadań
page-sheet-other = Inne zadania
ui-sheet-making = Szukam zadań: { $count } z { $all }…
ui-sheet-too-few = Więcej takich zadań nie udało się znaleźć. Zmień trudność albo planszę.
page-beans = Plansza do gry: za kamienie posłużą fasolki, guziki albo koraliki.

## Help

about-solve = Wyznacz dokładną wartość pozycji i najlepszy wariant
about-verify = Sprawdź dziennik ukończonego dowodu
about-tables = Zarządzaj tablicami końcówek (zwykle budują się same)
about-tables-build = Zbuduj i zapisz tablicę
about-tables-list = Wypisz zapisane tablice
about-tables-verify = Sprawdź zapisane tablice, niczego nie zmieniając
about-tables-clear = Usuń zapisane tablice
value-stones = KAMIENIE
value-size = ROZMIAR
value-pit = POLE
option-all = Podaj też wartość każdego pola
option-solve-time = Po tym czasie podaj to, co udowodniono, oraz oszacowanie (domyślnie bez limitu)
option-memory = Limit pamięci całego procesu, na przykład 4G (domyślnie ćwierć pamięci komputera)
option-threads = Liczba wątków (domyślnie po jednym na rdzeń)
option-no_book = Dowodź także tego, co jest w księdze otwarć
option-build-rules = Zasady, z dowolnymi zmianami oprócz majority=yes (domyślnie mankala)
option-build-pits = Liczba pól po każdej stronie, od 1 do 8 (domyślnie 6)
option-outcome = Udowodnij tylko, kto wygrywa; to znacznie tańsze
option-why = Wyjaśnij, czemu to pole jest gorsze od najlepszego i dokąd trafiają kamienie
option-journal = Zapisuj na bieżąco w tym pliku to, co udowodniono, i wznawiaj z niego
option-verify-journal = Plik z polecenia „mankala solve --journal”
option-verify-outcome = Przyjmij też dowód samego tego, kto wygrywa
option-sample = Udowodnij ponownie tylko tyle losowo wybranych odpowiedzi (domyślnie wszystkie)
option-up_to = Obejmij wszystkie pozycje, w których poza domami jest najwyżej tyle kamieni

## Solving. A lead is in stones, with its sign.

solve-value = Końcowa przewaga { $side ->
        [south] Południa
       *[north] Północy
    } przy najlepszej grze: { $lead }.
solve-exact = { $value }
solve-estimate = około { $value } (oszacowanie; udowodniony zakres: od { $least } do { $most })
solve-win = wygrana co najmniej o { $margin }, a najwyżej o { $limit } (oszacowanie: { $value })
solve-loss = przegrana co najmniej o { $margin }, a najwyżej o { $limit } (oszacowanie: { $value })
solve-securing-pit = Zapewnia to pole { $line }.
solve-bound-pit = Wartość { $least } zapewnia pole { $line }.
solve-line = Najlepszy wariant: { $line }.
solve-line-start = Najlepszy wariant, na ile starczyło czasu: { $line } …
solve-likely-pit = Prawdopodobnie najlepsze pole: { $line }.
solve-pit = Pole { $pit }: { $lead }.
solve-why-best = Nie ma lepszego ruchu niż z pola { $pit }.
solve-why-unproved = Zabrakło czasu, by prześledzić ruch z pola { $pit } do końca gry.
solve-why-account = Ruch z pola { $pit } jest gorszy od najlepszego o { $lead }: { $items }.
solve-why-line = Gra po ruchu z pola { $pit }: { $line }.
solve-why-one-pit = Podaj jedno pole.
solve-effort = Przeszukane pozycje: { $nodes }, w { $seconds } s.
solve-interrupted = Przerwano. Dalsze wiersze zostają bez odpowiedzi.
move-unproven = Ten ruch nie ma dowodu: to najlepszy, jaki udało się znaleźć w tym czasie.
ui-keeps-result = { move-keeps-result }
move-keeps-result = Udowodniono, że ten ruch nie zmienia wyniku, ale różnica kamieni nie ma dowodu.

## Journals

journal-not-one = To nie jest dziennik, więc plik zostaje bez zmian.
journal-newer = Dziennik w wersji { $version } wymaga nowszej wersji Mankali.
journal-other = To dziennik innego dowodu: { $position }, zasady { $rules }. Zostaje bez zmian.
journal-damaged = Wiersz { $line } dziennika jest uszkodzony, więc plik zostaje bez zmian. Aby wznowić od wcześniejszych wierszy, usuń ten i wszystkie następne.
journal-in-use = Z tego dziennika korzysta inny proces.
journal-wrong-answer = Ta odpowiedź dotyczy innej gry albo przeczy dziennikowi.
journal-resumed = Wznawiam: wartość wynosi od { $least } do { $most }.
journal-settled = Wznawiam: wartość wynosi { $least }.
verify-value = Z odpowiedzi wynika, że pozycja { $position } (zasady { $rules }) ma wartość { $least }.
verify-bounds = Z odpowiedzi wynika, że pozycja { $position } (zasady { $rules }) ma wartość od { $least } do { $most }.
verify-checked = Odpowiedzi udowodnione ponownie: { $checked } z { $answers }, z nową tablicą końcówek do { $table } kamieni.
verify-damaged = Dowód jest nieważny: wiersz { $line } zmieniono albo pominięto jeden z wcześniejszych.
verify-contradiction = Dowód jest nieważny: wiersz { $line } przeczy innym odpowiedziom.
verify-unfinished = Dowód nie jest ukończony: z odpowiedzi wynika tylko, że wartość wynosi od { $least } do { $most }.
verify-only-outcome = { verify-unfinished } Aby sprawdzić tylko, kto wygrywa, dodaj --outcome.
verify-too-high = Dowód jest nieważny: wiersz { $line } jest błędny. W pozycji { $position } gracz na ruchu nie może osiągnąć { $lead }.
verify-too-low = Dowód jest nieważny: wiersz { $line } jest błędny. W pozycji { $position } gracz na ruchu może osiągnąć { $lead }.
memory-unreadable = Podaj rozmiar, na przykład 4G albo 500M.
memory-too-little = To za mało. Podaj co najmniej { $least }M.
vectors-unknown = MANKALA_VECTORS: ten procesor ma { $names }.

## Long work

progress-building = Budowanie tablicy końcówek do { $stones } kamieni: { $percent }%
progress-proving = { $seconds } s, { $millions } mln pozycji; wartość od { $least } do { $most }
progress-testing = { $lead } lub więcej? Gotowe około { $percent }%
progress-left = , zostało mniej więcej { $minutes } min
progress-damaged = Tablica końcówek { $path } jest uszkodzona albo innego rodzaju, więc powstaje od nowa.
progress-not-stored = Nie udało się zapisać tablicy końcówek w { $path }. { $why } Zostaje w pamięci, a następnym razem powstanie od nowa.

## The same, for the page

ui-answer-secured-so-far = Na razie: { $outlook }. Trwa szukanie lepszego ruchu.
notice-building = Budowanie tablic końcówek: { $percent }%
notice-damaged = Tablica końcówek była uszkodzona, więc powstaje od nowa.
notice-not-stored = Nie udało się zapisać tablicy końcówek, więc następnym razem powstanie od nowa.

## Tables

tables-stopped = Budowę przerwano i niczego nie zapisano.
tables-built = Zbudowano. Instrukcje wektorowe: { $vectors }.
tables-none = Nie ma zapisanych tablic.
tables-reach = do { $stones ->
        [one] 1 kamienia
       *[other] { $stones } kamieni
    }
tables-damaged = uszkodzona
tables-stored = { $rules }: { $reach }, { $size }, { $path }
tables-sound = { $rules }: poprawna, { $reach }, { $size }, { $path }
tables-removed = Usunięto { tables-stored }
tables-mend = Tablica jest uszkodzona. Powstanie od nowa, gdy będzie potrzebna, albo po poleceniu „mankala tables build”.
tables-other-rules = Zasady { $rules } nie mają własnych tablic końcówek, bo liczą się w nich domy. Korzystają z tablic zasad { $known }.
tables-pit-count = Tablice są dla plansz od 1 do { $most } pól w rzędzie.
tables-too-many-stones = Tablica dla takiej planszy sięga najwyżej { $most } kamieni.
tables-pits = { $rules }, pól w rzędzie: { $pits }
tables-no-memory = Ta tablica zajęłaby { $size }, a jej budowa { $needed } pamięci; dostępne: { $free }. Podaj mniejsze --up-to.
tables-no-space = Ta tablica zajęłaby { $size }, a wolne miejsce na dysku to { $free }. Zwolnij miejsce albo podaj mniejsze --up-to.

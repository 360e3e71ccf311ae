## Help

about-solve = Wyznacz dokładną wartość pozycji i najlepszy wariant
about-tables = Zarządzaj tablicami końcówek (zwykle budują się same)
about-build = Zbuduj i zapisz tablicę
about-list = Wypisz zapisane tablice
about-verify = Sprawdź zapisane tablice, niczego nie zmieniając
about-clear = Usuń zapisane tablice
value-stones = KAMIENIE
option-all = Podaj też wartość każdego pola
option-solve-time = Po tym czasie podaj to, co udowodniono, oraz oszacowanie (domyślnie bez limitu)
option-threads = Liczba wątków (domyślnie po jednym na rdzeń)
option-no_book = Dowodź także tego, co jest w księdze otwarć
option-build-rules = Zasady: mankala, kalah albo kalah-empty (domyślnie mankala)
option-up_to = Obejmij wszystkie pozycje, w których poza domami jest najwyżej tyle kamieni

## Solving. A lead is in stones, with its sign.

solve-value = Końcowa przewaga { $side ->
        [south] Południa
       *[north] Północy
    } przy najlepszej grze: { $lead }.
solve-exact = { $value }
solve-estimate = około { $value } (oszacowanie; udowodniony zakres: od { $least } do { $most })
solve-line = Najlepszy wariant: { $line }.
solve-line-start = Najlepszy wariant, na ile starczyło czasu: { $line } …
solve-likely-pit = Prawdopodobnie najlepsze pole: { $line }.
solve-pit = Pole { $pit }: { $lead }.
solve-effort = Przeszukane pozycje: { $nodes }, w { $seconds } s.
solve-interrupted = Przerwano. Dalsze wiersze zostają bez odpowiedzi.
move-unproven = Ten ruch nie ma dowodu: to najlepszy, jaki udało się znaleźć w tym czasie.

## Long work

progress-building = Budowanie tablicy końcówek do { $stones } kamieni: { $percent }%
progress-proving = { $seconds } s, { $millions } mln pozycji; wartość obecnie badanej: od { $least } do { $most }
progress-damaged = Tablica końcówek { $path } jest uszkodzona albo innego rodzaju, więc powstaje od nowa.
progress-not-stored = Nie udało się zapisać tablicy końcówek w { $path }. { $why } Zostaje w pamięci, a następnym razem powstanie od nowa.

## The same, for the page

notice-building = Budowanie tablic końcówek: { $percent }%
notice-damaged = Tablica końcówek była uszkodzona, więc powstaje od nowa.
notice-not-stored = Nie udało się zapisać tablicy końcówek, więc następnym razem powstanie od nowa.

## Tables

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
tables-other-rules = Zasady { $rules } nie mają tablic końcówek. Mają je: { $known }.
tables-no-memory = Ta tablica zajęłaby { $size }, a jej budowa { $needed } pamięci; dostępne: { $free }. Podaj mniejsze --up-to.
tables-no-space = Ta tablica zajęłaby { $size }, a wolne miejsce na dysku to { $free }. Zwolnij miejsce albo podaj mniejsze --up-to.

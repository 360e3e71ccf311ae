### Matches, bots and the Kalah Game Protocol.

about-bot = Graj na serwerze Kalah Game Protocol
value-server = SERWER
option-connect = Serwer, na którym bot ma grać: HOST:PORT, ws://… albo wss://…
option-bot-level = Jeden z: { $levels } (domyślnie: pełna siła)
option-bot-time = Najdłuższy czas na ruch (domyślnie: 4)
option-bot-rules = Wariant zasad: { $rules } (domyślnie: kgp)
option-name = Nazwa widoczna na serwerze
option-token = Sekret, po którym serwer rozpoznaje bota (domyślnie: MANKALA_KGP_TOKEN)
option-match-time = Czas na ruch: limit dla bota (domyślnie: 5) oraz czas namysłu poziomów expert i perfect
option-play-time = Czas na ruch: limit dla bota (domyślnie: 5) oraz czas namysłu poziomów expert i perfect
option-opening = Liczba losowych ruchów na początku każdej pary partii (domyślnie 4, a z --pie, --start lub --openings 0)
option-match-out = Zapisz partie w tym pliku
option-review = Porównaj ruchy obu graczy z najlepszą grą
option-review_time = Najdłuższy czas na omówienie jednej partii (domyślnie: 10)
expected-server = Oczekiwano hosta i portu, na przykład localhost:2671, albo adresu, na przykład ws://localhost:8080/socket.

match-margin = Średnia przewaga w kamieniach: { $margin }.
match-elo = Różnica Elo: { $elo } (przedział 95%: od { $low } do { $high }).
match-repeats = Pary, które tylko powtarzają wcześniejszą i nie zawężają przedziału: { $count }. Dłuższe --opening je zróżnicuje.
match-yielded = Ruchy wylosowane po „yield” bez ruchu (gracz { $name }): { $count }.
match-seed = Aby powtórzyć te otwarcia: --seed { $seed }
match-forfeit = Partia { $number } z graczem { $opponent }: { $name } przegrywa walkowerem w pozycji { $position }. { $reason }
match-forfeit-comment = { $name } przegrywa walkowerem z graczem { $opponent }. { $reason }
match-forfeits = Walkowery (gracz { $name }): { $count }.
match-unfinished = Mecz przerwano; planowanych partii: { $planned }.
match-interrupted = Przerwano. Dotychczasowe wyniki są powyżej.
# Comments in records. `review` knows saved games by these very words, so they must not change.
match-opening-ends = koniec losowego otwarcia
match-yielded-move = pole wylosowane po samym yield

audit-summary = Ruchy bezbłędne: { $percent }% z { $moves }. Stracone kamienie na partię: { $lost }.
audit-unproved = Ruchy nieudowodnione w danym czasie i pominięte: { $count }.
audit-mistake = W pozycji { $position } ruch z pola { $pit } kosztuje { stones }.
audit-links = Linki otwierają planszę analizy, gdy działa „mankala”.

fault-stopped = Ruch został przerwany.
fault-crashed = Bot zakończył działanie albo zamknął połączenie.
fault-timed-out = Bot nie podał ruchu w ciągu { $seconds } s.
fault-flooded = Bot wypisał więcej, niż miał.
fault-illegal = Bot odpowiedział „{ $answer }”, a to nie jest dozwolone pole.
contestant-listening = Czekam na klienta KGP pod adresem 127.0.0.1:{ $port }
contestant-open-quote = Polecenie ma niezamknięty cudzysłów.
contestant-no-program = Nie można uruchomić polecenia. { $why }
contestant-no-port = Nie można otworzyć portu ({ $detail }).
contestant-no-client = Żaden klient się nie połączył.
play-forfeit = { $name } nie podaje ruchu w pozycji { $position }. { $reason }

bot-connected = Połączono z { $server }. Ctrl-C kończy.
bot-unreachable = Nie można połączyć się z serwerem ({ $detail }).
bot-server-error = Serwer zgłasza: { $words }
bot-not-kgp = To nie jest serwer Kalah Game Protocol w wersji 1.
bot-line-too-long = Serwer wysłał wiersz dłuższy niż 16 KiB.
bot-lost = Połączenie zostało zerwane bez pożegnania.
bot-goodbye = Serwer zakończył połączenie. Liczba obsłużonych pozycji: { $count }.

value-elos = DOLNA,GÓRNA
option-sprt = Graj, aż test sekwencyjny wybierze jedną z tych różnic Elo, na przykład 0,20; --games jest wtedy limitem
option-openings = Lista pozycji, po jednej w wierszu: każda rozpoczyna parę partii
option-jobs = Liczba partii naraz, każda z własną kopią bota cmd: (domyślnie: 1 z botami, inaczej po jednej na rdzeń)
expected-sprt = Oczekiwano dwóch różnic Elo od -{ $most } do { $most }, najpierw niższej, na przykład 0,20.
expected-name = Przed „=” oczekiwano nazwy o długości od 1 do { $most } znaków.
openings-none = Na liście nie ma żadnej pozycji.
openings-too-many = Na liście jest ponad { $most } pozycji.
sprt-decided = Test rozstrzygnął: gracz { $name } ma raczej { $elo } Elo niż { $other }.
sprt-undecided = Test nie rozstrzygnął między { $low } a { $high } Elo.
sprt-evidence = Siła dowodu: { $evidence }; rozstrzyga ±{ $threshold }.

about-tournament = Rozegraj turniej każdy z każdym i oblicz ranking
value-players = GRACZE
option-entrants = Razem z --roster co najmniej dwóch, każdy jak w „match”, w razie potrzeby z nazwą: "v2=cmd:python3 bot.py"
option-tournament-games = Liczba partii dla każdych dwóch graczy (domyślnie 100 albo po dwie na pozycję z --openings)
option-tournament-time = { option-match-time }
option-tournament-out = { option-match-out }
tournament-size = Turniej wymaga od 2 do { $most } graczy.
tournament-absent = Gracz { $name } oddaje wszystkie partie walkowerem. { $why }
tournament-out = Bot „{ $name }” uległ awarii lub przekroczył czas w { $count } partiach z rzędu i pozostałe oddaje walkowerem.
tournament-unfinished = Turniej przerwano; rozegrane partie: { $played } z { $planned }.
tournament-player = gracz
tournament-elo = Elo
tournament-interval = 95%
tournament-games = partie
tournament-score = wynik
tournament-legend = Elo liczymy od średniej tych graczy. Każda numerowana kolumna to wynik przeciwko graczowi z tego miejsca.
tournament-legend-short = Elo liczymy od średniej tych graczy. Tabelę krzyżową dają --report i --json.

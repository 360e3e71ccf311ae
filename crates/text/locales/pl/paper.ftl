### Pictures and worksheets.

picture-you = Ty
picture-opponent = Przeciwnik
picture-blank = Pusta plansza
sheet-title = Mankala: znajdź wygrywający ruch
sheet-name = Imię:
sheet-task = Masz ruch. Twój jest dolny rząd i dom po prawej, a kamienie rozsiewa się zgodnie ze strzałkami. Duże liczby to kamienie, a małe to numery pól. Wygrywa tylko jedno pole. Które?
sheet-blank = Gram z pola:
sheet-answers = Odpowiedzi
sheet-pit = Pole { $pit }.
sheet-line = Najlepsza gra: { $line }.
sheet-key = W „najlepszej grze” numery pól należą na zmianę do ciebie i do przeciwnika, a kreska łączy dodatkowe ruchy jednego gracza.

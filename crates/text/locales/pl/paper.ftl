### Pictures and worksheets.

picture-you = Ty
picture-opponent = Przeciwnik
picture-blank = Pusta plansza
sheet-title = Mankala: znajdź wygrywający ruch
sheet-name = Imię:
sheet-task = Grasz dolnym rzędem i masz ruch. Duże liczby to kamienie, a małe to numery pól. Wygrywa tylko jedno pole. Które?
sheet-blank = Gram z pola:
sheet-answers = Odpowiedzi
sheet-pit = Pole { $pit }.
sheet-line = Przy najlepszych odpowiedziach: { $line }.

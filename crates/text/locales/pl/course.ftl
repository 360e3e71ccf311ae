### The strategy course. A task is read over its first position, and what is said to its right pit
### over the last one that is shown.

course-order = Kolejność dodatkowych ruchów
course-order-1 = Dwa pola dają dodatkowy ruch. Od którego zacząć, żeby zebrać najwięcej i wygrać?
course-order-1-right = Ruch z pola 5 nie zmienił pola 4, więc ono też dało dodatkowy ruch.
course-order-2 = Teraz są trzy takie pola. Gdzie zaczyna się najdłuższa seria?
course-order-2-right = Ruchy z pól 5 i 3 wrzucały po kamieniu na puste pole 6, a ten dawał jeszcze jeden ruch.
course-order-3 = Nie zawsze warto zacząć od pola najbliżej domu. Poszukaj serii, która kończy się biciem.
course-order-3-right = Ruch z pola 3 zostawił jeden kamień na polu 5 i to on dał bicie.
course-order-rule = Masz kilka dodatkowych ruchów do wyboru? Zacznij najbliżej domu. { course-rule-holds }

course-setting = Przygotowanie bicia
course-setting-1 = Na razie nie masz bicia. Przygotuj je i zbij, zanim zagra przeciwnik.
course-setting-1-right = Dodatkowy ruch opróżnił pole 6 i trafił tam kamień z pola 5.
course-setting-2 = Opróżnij jedno ze swoich pól, żeby zaraz tam bić. Sprawdź, gdzie naprzeciwko leży najwięcej.
course-setting-2-right = Pole 4 zostało puste, więc kamień z pola 3 trafił tam i dał bicie.
course-setting-3 = Przygotuj bicie na swój następny ruch.
course-setting-3-right = Pole 5 zostało puste, więc ruch z pola 3 skończył się tam biciem.
course-setting-rule = Nie masz dodatkowego ruchu? Wybierz największe bicie, o ile daje co najmniej 4 kamienie. { course-rule-holds }

course-seeing = Dostrzeganie groźby bicia
course-seeing-1 = Przeciwnik szykuje bicie. Znajdź je i się obroń.
course-seeing-1-right = Kamieniem z pola 4 przeciwnik mógł zbić twój stos z pola 2. Stos zdążył uciec.
course-seeing-2 = Tym razem groźba nadchodzi z daleka. Obroń się.
course-seeing-2-right = Dwoma kamieniami z pola 1 przeciwnik zbiłby twój stos z pola 4.
course-seeing-3 = Możesz bić. Najpierw jednak sprawdź, co może zrobić przeciwnik.
course-seeing-3-right = Lepiej uratować jedenaście kamieni, niż zbić trzy.
course-seeing-rule = Nie masz bicia ani dodatkowego ruchu, a możesz stracić 4 kamienie lub więcej? Zostaw jak najmniej do zbicia. Graj jak najbliżej domu. { course-rule-holds }

course-piles = Duże stosy i okrążenie
course-piles-1 = Duży stos wraca aż do twojego rzędu. Policz, gdzie się skończy.
course-piles-1-right = Stos po drodze dołożył kamień na pole 6 przeciwnika, a potem to pole zbił.
course-piles-2 = Kamienie, które okrążą planszę, omijają swoje pole. Wykorzystaj to: masz stos trzynastu.
course-piles-2-right = Okrążenie skończyło się w domu, a pole 6 zostało puste na kolejne ruchy.
course-piles-3 = Ruch twoim stosem skończyłby się teraz na zajętym polu. Najpierw to zmień.
course-piles-3-right = Pole 1 było już puste, więc stos obiegł planszę i zbił.

course-hoarding = Gromadzenie kamieni
course-hoarding-1 = Na koniec zabierasz cały swój rząd. Zatrzymaj stos u siebie.
course-hoarding-1-right = Wystarczył jeden mały ruch i cały rząd trafił do domu.
course-hoarding-2 = Małe ruchy pozwalają przeczekać, aż przeciwnikowi skończą się kamienie. Oszczędzaj je.
course-hoarding-2-right = Stosu z pola 6 w ogóle nie trzeba było ruszać.
course-hoarding-3 = Dodatkowy ruch zużywa twoje ruchy na przeczekanie. Czy jest teraz potrzebny?
course-hoarding-3-right = Czekanie się opłaciło: to przeciwnik musiał rozsiać swój stos.

course-starving = Głodzenie rzędu
course-starving-1 = Przeciwnikowi zostały dwa kamienie. Nie dawaj mu więcej.
course-starving-1-right = Przeciwnik musiał odłożyć ostatnie kamienie do domu. W twoim rzędzie zostało 9 i wszystkie są twoje.
course-starving-2 = Zakończ grę, zanim zagra przeciwnik.
course-starving-2-right = Zbicie ostatniego kamienia zakończyło partię.
course-starving-3 = Opróżnij rząd przeciwnika, a cały twój trafi do domu.
course-starving-3-right = Dodatkowy ruch, bicie i osiemnaście kamieni zabranych do domu.
course-starving-rule = Przeciwnik ma najwyżej 3 kamienie? Nie dokładaj mu żadnego. Graj jak najbliżej domu. { course-rule-holds }

course-counting = Liczenie końcówki
course-counting-1 = Potrzebujesz 25 kamieni. Policz dom i swój rząd, a potem znajdź drogę.
course-counting-1-right = 20 w domu, 2 zbite i 3 zabrane na koniec: 25.
course-counting-2 = Potrzebujesz każdego kamienia ze swojego rzędu. Który jest zagrożony?
course-counting-2-right = Kamień z pola 1 zdążył uciec. Gdyby został, przeciwnik zbiłby go ruchem z pola 5.
course-counting-3 = Bicie, które masz teraz, daje tylko remis. Policz dalej.
course-counting-3-right = Czekanie pozwoliło zbić ostatni kamień przeciwnika.

course-opening = Otwarcie
course-opening-1 = Ta gra jest rozwiązana i jeden pierwszy ruch jest najlepszy. Który?
course-opening-1-right = Ruch z pola 3 dał ci kamień w domu i grasz jeszcze raz.
course-opening-2 = Teraz wybierz najlepszy drugi ruch.
course-opening-2-right = Przeciwnik ma teraz dodatkowy ruch z pola 2. Za to twoje pole 6 jest puste: jeden kamień na nim też da dodatkowy ruch.
course-opening-3 = Przeciwnik odpowiedział ruchem z pola 5. Co jest teraz najlepsze?
course-opening-3-right = Po ruchu przeciwnika na twoim polu 2 było pięć kamieni: akurat na dodatkowy ruch.

course-won = Wygrywasz o { stones }.
course-rule-holds = To najlepszy ruch w { $percent } pozycjach na 100. Losowy jest najlepszy w { $chance }.

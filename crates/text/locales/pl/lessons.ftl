### The lessons. A step has its task, what to say to the right pit, and what to say to a wrong one.

lesson-sowing = Rozsiewanie
lesson-sowing-1 = Twój dom to duże wgłębienie z napisem „Ty”. Kamienie idą po jednym za strzałkami. Wybierz pole, z którego dotrą do twojego domu.
lesson-sowing-1-right = Kamień w domu jest twój na zawsze. Wygrywa pełniejszy dom.
lesson-sowing-1-wrong = Kamienie skończyły się przed domem. Odlicz po jednym miejscu na każdy kamień.
lesson-sowing-2 = Najważniejsze jest to, gdzie wyląduje ostatni kamień. Zagraj tak, by trafił na twoje pole 5.
lesson-sowing-2-right = Dwa kamienie, dwa kroki: z pola 3 na pole 5.
lesson-sowing-2-wrong = Ostatni kamień trafił gdzie indziej. Dodaj liczbę kamieni do numeru pola.

lesson-extra-move = Dodatkowy ruch
lesson-extra-move-1 = Jeśli ostatni kamień wpadnie do twojego domu, grasz jeszcze raz. Znajdź takie pole.
lesson-extra-move-1-right = Cztery kamienie, cztery kroki. To także najlepszy pierwszy ruch w partii.
lesson-extra-move-1-wrong = Ostatni kamień nie trafił do domu. Które pole jest dokładnie 4 kroki od niego?
lesson-extra-move-2 = Tu dwa pola dają dodatkowy ruch. Zacznij od tego, które nie zepsuje drugiego.
lesson-extra-move-2-right = Zaczynaj najbliżej domu, a dodatkowe ruchy pójdą jeden po drugim.
lesson-extra-move-2-wrong = Tak nie dostaniesz dwóch dodatkowych ruchów. Dorzucony kamień zmienia liczbę na następnym polu.

lesson-capture = Bicie
lesson-capture-1 = Skończ ruch na swoim pustym polu, a zbijesz kamienie z pola naprzeciwko. Spróbuj!
lesson-capture-1-right = Siedem zbitych kamieni: całe pole naprzeciwko, a z nim twój ostatni kamień.
lesson-capture-1-wrong = Nie ma bicia: ostatni kamień musi trafić na twoje puste pole 4.
lesson-capture-2 = Tu są dwa bicia. Wybierz większe.
lesson-capture-2-right = Osiem kamieni jednym ruchem. Zawsze najpierw spójrz na drugi rząd.
lesson-capture-2-wrong = Największy stos wciąż tam leży. Które twoje pole jest naprzeciw niego?

lesson-no-capture = Kiedy bicia nie ma
lesson-no-capture-1 = Ruchy z pól 1 i 4 kończą się na pustym polu, ale tylko jeden daje bicie. Który?
lesson-no-capture-1-right = Tak. Gdyby naprzeciwko było pusto, twój kamień po prostu by został.
lesson-no-capture-1-wrong = Nic nie zostało zbite. Potrzebne jest twoje puste pole z kamieniami naprzeciwko.
lesson-no-capture-2 = W obu rzędach jest puste pole, ale tylko jedno z nich pozwala ci bić. Wykonaj bicie.
lesson-no-capture-2-right = Bijesz tylko wtedy, gdy kończysz w swoim rzędzie.
lesson-no-capture-2-wrong = Nic nie zostało zbite. Puste pole musi być w twoim rzędzie.

lesson-lap = Pełne okrążenie
lesson-lap-1 = Trzynaście kamieni okrąża całą planszę. Zagraj nimi i obserwuj pole startowe.
lesson-lap-1-right = Kamienie ominęły pole startowe i dom przeciwnika.
lesson-lap-1-wrong = To za mało na okrążenie. Poszukaj pola z 13 kamieniami.
lesson-lap-2 = Zdobądź dodatkowy ruch. Pamiętaj, że okrążenie omija pole startowe.
lesson-lap-2-right = Dwanaście kamieni zrobiło okrążenie, a trzynasty przeskoczył pole 6 i wpadł do domu.
lesson-lap-2-wrong = Ostatni kamień nie trafił do domu. Spróbuj policzyć drogę dookoła planszy.

lesson-end = Koniec gry
lesson-end-1 = Gdy jeden rząd jest pusty, gra się kończy. Każdy zabiera to, co zostało po jego stronie. Zakończ grę teraz i wygraj.
lesson-end-1-right = Bicie opróżniło rząd przeciwnika, więc kamienie z twojego rzędu trafiły do domu.
lesson-end-1-wrong = Przeciwnik dostał kamienie do dalszej gry. Zamiast tego opróżnij jego rząd.
lesson-end-2 = Przeciwnikowi zaraz skończą się kamienie. Zatrzymaj swoje u siebie i wygraj.
lesson-end-2-right = Dzięki czekaniu wszystkie kamienie zostały w twoim rzędzie i trafiły do domu.
lesson-end-2-wrong = Kamieni rozsianych w rzędzie przeciwnika już nie zabierzesz.

lesson-guard = Obrona przed biciem
lesson-guard-1 = Przeciwnik może zagrać z pola 2 i skończyć naprzeciw twojego dużego stosu. Uratuj ten stos.
lesson-guard-1-right = Bezpiecznie. Przed każdym ruchem sprawdź, co przeciwnik może zbić.
lesson-guard-1-wrong = Przeciwnik zbił twoje kamienie. Rusz te, którym grozi bicie.
lesson-guard-2 = Tym razem znajdź zagrożenie samodzielnie i nie zostaw przeciwnikowi żadnego bicia.
lesson-guard-2-right = Dobra obrona. Ruchem z pola 2 przeciwnik zbiłby twój duży stos, ale już go tam nie ma.
lesson-guard-2-wrong = Przeciwnik zbił twoje kamienie. Poszukaj pustego pola w jego rzędzie i zobacz, co jest naprzeciw.

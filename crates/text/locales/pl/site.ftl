### The site that needs no server. See page.ftl for `ui-` messages.

building-once = To dzieje się tylko raz i zajmuje { $megabytes } MB na dysku.
building-in-memory = Zostaje w pamięci, a nie na dysku.
ui-unstored = Przeglądarka nie pozwala zapisać partii albo nie ma miejsca. Możesz grać dalej, ale wyeksportuj je przed zamknięciem karty.
ui-stored = Partie znów się zapisują, a zmiany z tej karty są już zapisane.
ui-unseen = Przeglądarka nie może teraz odczytać zapisanych partii ani postępów.
ui-partial = Ta strona może być niepełna: przeglądarka nie może teraz odczytać zapisanych partii ani postępów.
ui-forked = Partia potoczyła się inaczej w dwóch miejscach. Obie wersje są w „Moich partiach”.
ui-export-partial-question = Przeglądarka nie może teraz odczytać zapisanych partii ani postępów. W pliku będzie tylko to, co jest w tej karcie, więc zachowaj wcześniejszy eksport.
ui-export-partial = Eksportuj tę część
ui-keeping = Twoje partie są tylko w tej przeglądarce.
ui-keeping-link = Zabezpiecz je
page-keeping-why = Przeglądarka może usunąć zapisane partie: Safari robi to po siedmiu dniach bez odwiedzin. Nie dotyczy to strony dodanej do ekranu głównego.
page-keeping-by-hand = Wybierz „Dodaj do ekranu głównego” lub „Zainstaluj” w menu przeglądarki, a na iPhonie w menu Udostępnij.
page-keeping-export = Eksport zawiera partie i postępy. Zaimportujesz go w „Moich partiach” gdziekolwiek, także w kopii zainstalowanej na iPhonie, która na początku jest pusta.
page-install = Zainstaluj
ui-imported-progress = { $file }: zaimportowano postępy.
import-bad-progress = Postępy w tym pliku są uszkodzone, za długie albo pochodzą z nowszej wersji Mankali.

## A friend by message

page-by-message = Przez wiadomości
page-live-needs-server = Każdy ruch wysyłasz jako link. Aby grać na żywo albo założyć pokój z turniejem, uruchom na komputerze
page-paste-link = Wklej link od znajomego
page-open-link = Otwórz
ui-send-invitation = Wyślij zaproszenie
ui-send-turn = Wyślij swój ruch
ui-send-result = Wyślij wynik
ui-send-again = Wyślij ponownie
ui-unsent = Jeszcze nie wysłano
ui-sent = Wysłano, czekamy
ui-result-sent = Wynik wysłany. Wyślij ponownie
ui-missed-sent = Partia zmieniła się podczas wysyłania linku. Wyślij go ponownie.
ui-letter-welcome = Gracie przez wiadomości: robisz ruch i odsyłasz link.
ui-letter-rematch = Zaproszenie do rewanżu
ui-letter-rematch-by = { $name } zaprasza cię do rewanżu
ui-letter-accept = Przyjmij i graj
ui-letter-who = Kim jesteś?
ui-letter-who-why = Ta przeglądarka nie zna jeszcze tych ruchów.
ui-letter-as-recipient = To link do mnie
ui-letter-as-sender = To link ode mnie
ui-letter-as-named = Jestem { $name }
ui-letter-text = Twój ruch w naszej partii mankali:
ui-letter-text-result = Nasza partia mankali dobiegła końca:
ui-letter-own = To twój własny link. Wyślij go drugiej osobie i poczekaj na odpowiedź.
ui-letter-old = Ten link jest stary. Oto aktualny stan partii.
ui-letter-different = Ruchy w tym linku nie zgadzają się z partią, więc nic się nie zmieniło. Poproś o najnowszy link.
ui-letter-foreign-moves = W tym linku są twoje ruchy, których tu nie wykonano. Czy pochodzą z twojego innego urządzenia?
ui-letter-trust = Tak, są moje
refusal-damaged-link = Ten link jest ucięty albo zmieniony, więc partie zostają bez zmian. Poproś o ponowne wysłanie.
refusal-newer-link = Ten link pochodzi z nowszej wersji Mankali. Połącz się z siecią, odczekaj chwilę i otwórz go ponownie.

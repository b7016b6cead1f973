<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Netloom</name>
    <message>
        <source>(chosen)</source>
        <translation>(ausgewählt)</translation>
    </message>
    <message>
        <source>(disabled)</source>
        <translation>(deaktiviert)</translation>
    </message>
    <message>
        <source>You have no subscription in this tenant. See “netloom account --list-tenants”.</source>
        <translation>Sie haben in diesem Mandanten kein Abonnement. Siehe „netloom account --list-tenants“.</translation>
    </message>
    <message>
        <source>Choose one of --list, --list-tenants and --subscription.</source>
        <translation>Wählen Sie entweder --list, --list-tenants oder --subscription.</translation>
    </message>
    <message>
        <source>You are not signed in. Run “netloom login”.</source>
        <translation>Sie sind nicht angemeldet. Führen Sie „netloom login“ aus.</translation>
    </message>
    <message>
        <source>Shows who is signed in, and lists and chooses tenants and subscriptions.</source>
        <translation>Zeigt, wer angemeldet ist, listet Mandanten und Abonnements auf und wählt sie aus.</translation>
    </message>
    <message>
        <source>Lists the tenant&apos;s subscriptions.</source>
        <translation>Listet die Abonnements des Mandanten auf.</translation>
    </message>
    <message>
        <source>Lists your tenants.</source>
        <translation>Listet Ihre Mandanten auf.</translation>
    </message>
    <message>
        <source>Goes to another tenant. With --list, only looks at it.</source>
        <translation>Wechselt zu einem anderen Mandanten. Mit --list wird er nur angezeigt.</translation>
    </message>
    <message>
        <source>Chooses the subscription to work in, by id or name.</source>
        <translation>Wählt das zu verwendende Abonnement anhand von ID oder Name.</translation>
    </message>
    <message>
        <source>While AZURE_CLIENT_SECRET or AZURE_FEDERATED_TOKEN_FILE is set, other commands sign in with the AZURE_* variables instead.</source>
        <translation>Solange AZURE_CLIENT_SECRET oder AZURE_FEDERATED_TOKEN_FILE gesetzt ist, melden sich andere Befehle stattdessen mit den AZURE_*-Variablen an.</translation>
    </message>
    <message>
        <source>Signed in as %1</source>
        <translation>Angemeldet als %1</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>Methode: %1</translation>
    </message>
    <message>
        <source>Cloud: %1</source>
        <translation>Cloud: %1</translation>
    </message>
    <message>
        <source>Tenant: %1</source>
        <translation>Mandant: %1</translation>
    </message>
    <message>
        <source>Subscription: none chosen. See “netloom account --list”.</source>
        <translation>Abonnement: keines ausgewählt. Siehe „netloom account --list“.</translation>
    </message>
    <message>
        <source>Subscription: %1 (%2)</source>
        <translation>Abonnement: %1 (%2)</translation>
    </message>
    <message>
        <source>Secret: in the keychain</source>
        <translation>Geheimnis: im Schlüsselbund</translation>
    </message>
    <message>
        <source>Secret: not kept</source>
        <translation>Geheimnis: nicht gespeichert</translation>
    </message>
    <message>
        <source>Apply this plan?</source>
        <translation>Diesen Plan anwenden?</translation>
    </message>
    <message>
        <source>Nothing was applied. Add --yes to apply without being asked.</source>
        <translation>Es wurde nichts angewendet. Mit --yes wird ohne Rückfrage angewendet.</translation>
    </message>
    <message>
        <source>Nothing was applied. The plan deletes or replaces resources, so --yes also needs --allow-delete.</source>
        <translation>Es wurde nichts angewendet. Der Plan löscht oder ersetzt Ressourcen, daher erfordert --yes zusätzlich --allow-delete.</translation>
    </message>
    <message numerus="yes">
        <source>Rehearsed %n change(s). This was a simulation: nothing in Azure has changed.</source>
        <translation>
            <numerusform>%n Änderung geprobt. Dies war eine Simulation: In Azure hat sich nichts geändert.</numerusform>
            <numerusform>%n Änderungen geprobt. Dies war eine Simulation: In Azure hat sich nichts geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Applied %n change(s).</source>
        <translation>
            <numerusform>%n Änderung angewendet.</numerusform>
            <numerusform>%n Änderungen angewendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plans, asks once, and then makes Azure match the design.</source>
        <translation>Plant, fragt einmal nach und gleicht Azure dann an den Entwurf an.</translation>
    </message>
    <message>
        <source>Does not ask.</source>
        <translation>Fragt nicht nach.</translation>
    </message>
    <message>
        <source>With --yes, accepts a plan that deletes or replaces.</source>
        <translation>Akzeptiert zusammen mit --yes einen Plan, der löscht oder ersetzt.</translation>
    </message>
    <message>
        <source>This command needs --%1.</source>
        <translation>Dieser Befehl erfordert --%1.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, and not “%3”.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 [y/N]</source>
        <translation>%1 [y/N]</translation>
    </message>
    <message>
        <source>--record takes a file called NAME%1.</source>
        <translation>--record erwartet eine Datei namens NAME%1.</translation>
    </message>
    <message>
        <source>Standard input has no file to keep the record beside. Name one with --record NAME%1.</source>
        <translation>Bei der Standardeingabe gibt es keine Datei, neben der die Statusdatei liegen könnte. Geben Sie eine mit --record NAME%1 an.</translation>
    </message>
    <message>
        <source>These were applied separately, and each has a record of its own: %1. Keep them apart, or choose a record with --record.</source>
        <translation>Diese wurden getrennt angewendet und haben je eine eigene Statusdatei: %1. Halten Sie sie getrennt, oder wählen Sie mit --record eine Statusdatei.</translation>
    </message>
    <message>
        <source>Uses the rehearsal subscription, a simulation that needs no account.</source>
        <translation>Verwendet das Probeabonnement, eine Simulation, die kein Konto benötigt.</translation>
    </message>
    <message>
        <source>The Azure subscription.</source>
        <translation>Das Azure-Abonnement.</translation>
    </message>
    <message>
        <source>--rehearse goes with neither --cloud nor --endpoint.</source>
        <translation>--rehearse lässt sich weder mit --cloud noch mit --endpoint kombinieren.</translation>
    </message>
    <message>
        <source>Tells deployments of one design to one subscription apart.</source>
        <translation>Unterscheidet mehrere Bereitstellungen eines Entwurfs im selben Abonnement.</translation>
    </message>
    <message>
        <source>The record of what was applied, if not the one beside the first file.</source>
        <translation>Die Statusdatei, falls nicht die neben der ersten Datei gemeint ist.</translation>
    </message>
    <message>
        <source>Accepts a new value for a variable, even if that deletes or replaces resources. May be repeated.</source>
        <translation>Akzeptiert einen neuen Wert für eine Variable, auch wenn dadurch Ressourcen gelöscht oder ersetzt werden. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Takes over a resource that exists already, with what the design draws inside it. May be repeated. “all” takes over every one.</source>
        <translation>Übernimmt eine vorhandene Ressource samt dem, was der Entwurf darin zeichnet. Mehrfach möglich. „all“ übernimmt alle.</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so nothing was planned.</source>
        <translation>
            <numerusform>Der Entwurf hat %n Fehler, daher wurde nichts geplant.</numerusform>
            <numerusform>Der Entwurf hat %n Fehler, daher wurde nichts geplant.</numerusform>
        </translation>
    </message>
    <message>
        <source>To take Azure&apos;s values into the design: %1</source>
        <translation>So übernehmen Sie die Werte aus Azure in den Entwurf: %1</translation>
    </message>
    <message>
        <source>The plan cannot be applied. Nothing was written.</source>
        <translation>Der Plan kann nicht angewendet werden. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Azure has changed since that plan was made, so nothing was written.</source>
        <translation>Azure hat sich seit diesem Plan geändert, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Azure keeps changing. Try again when whoever is changing it has finished.</source>
        <translation>Azure ändert sich fortlaufend. Versuchen Sie es erneut, wenn die anderen Änderungen abgeschlossen sind.</translation>
    </message>
    <message>
        <source>Going by the record alone.</source>
        <translation>Maßgeblich ist allein die Statusdatei.</translation>
    </message>
    <message>
        <source>This cannot be undone. Type “%1” to destroy it:</source>
        <translation>Dies lässt sich nicht rückgängig machen. Geben Sie zum Abbauen „%1“ ein:</translation>
    </message>
    <message>
        <source>Nothing was destroyed. Add --yes to destroy without being asked.</source>
        <translation>Es wurde nichts abgebaut. Mit --yes wird ohne Rückfrage abgebaut.</translation>
    </message>
    <message numerus="yes">
        <source>Destroyed %n resource(s). This was a simulation: nothing in Azure has changed.</source>
        <translation>
            <numerusform>%n Ressource abgebaut. Dies war eine Simulation: In Azure hat sich nichts geändert.</numerusform>
            <numerusform>%n Ressourcen abgebaut. Dies war eine Simulation: In Azure hat sich nichts geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Destroyed %n resource(s).</source>
        <translation>
            <numerusform>%n Ressource abgebaut.</numerusform>
            <numerusform>%n Ressourcen abgebaut.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deletes what this design created, and releases what it adopted.</source>
        <translation>Löscht, was dieser Entwurf erstellt hat, und gibt frei, was er übernommen hat.</translation>
    </message>
    <message>
        <source>Does not ask for the design&apos;s name.</source>
        <translation>Fragt nicht nach dem Namen des Entwurfs.</translation>
    </message>
    <message>
        <source>The file exists already. Add --force to replace it.</source>
        <translation>Die Datei ist bereits vorhanden. Mit --force wird sie ersetzt.</translation>
    </message>
    <message numerus="yes">
        <source>Drew %n resource(s) of the rehearsal subscription, a simulation.</source>
        <translation>
            <numerusform>%n Ressource des Probeabonnements (einer Simulation) gezeichnet.</numerusform>
            <numerusform>%n Ressourcen des Probeabonnements (einer Simulation) gezeichnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drew %n resource(s).</source>
        <translation>
            <numerusform>%n Ressource gezeichnet.</numerusform>
            <numerusform>%n Ressourcen gezeichnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>To take them over, apply the design with “--adopt all”.</source>
        <translation>Um sie zu übernehmen, wenden Sie den Entwurf mit „--adopt all“ an.</translation>
    </message>
    <message>
        <source>Draws what resource groups in Azure hold, as a design.</source>
        <translation>Zeichnet den Inhalt von Ressourcengruppen in Azure als Entwurf.</translation>
    </message>
    <message>
        <source>A group to draw. May be repeated, or followed by more names.</source>
        <translation>Eine zu zeichnende Gruppe. Mehrfach möglich; es dürfen auch weitere Namen folgen.</translation>
    </message>
    <message>
        <source>Draws resources as the design&apos;s own, and not as existing.</source>
        <translation>Zeichnet Ressourcen als eigene des Entwurfs statt als vorhandene.</translation>
    </message>
    <message>
        <source>The design file to write.</source>
        <translation>Die zu schreibende Entwurfsdatei.</translation>
    </message>
    <message>
        <source>Replaces a file that exists.</source>
        <translation>Ersetzt eine vorhandene Datei.</translation>
    </message>
    <message>
        <source>--subscription takes the id of a subscription, and not its name.</source>
        <translation>--subscription erwartet die ID eines Abonnements, nicht seinen Namen.</translation>
    </message>
    <message>
        <source>--scale is for --to png.</source>
        <translation>--scale gilt nur für --to png.</translation>
    </message>
    <message>
        <source>--theme is for pictures: svg, png and pdf.</source>
        <translation>--theme gilt nur für Bilder: svg, png und pdf.</translation>
    </message>
    <message>
        <source>%1 Add --force to export it anyway.</source>
        <translation>%1 Mit --force wird trotzdem exportiert.</translation>
    </message>
    <message>
        <source>Writes ASO objects, a clusterctl template, a picture, a report or the address plan.</source>
        <translation>Schreibt ASO-Objekte, eine clusterctl-Vorlage, ein Bild, einen Bericht oder den Adressplan.</translation>
    </message>
    <message>
        <source>What to write: %1.</source>
        <translation>Was geschrieben wird: %1.</translation>
    </message>
    <message>
        <source>The cluster to write, if the design has several.</source>
        <translation>Der zu schreibende Cluster, falls der Entwurf mehrere hat.</translation>
    </message>
    <message>
        <source>“create”, or “existing” to only refer to the network. The default is “existing” once the design has been applied.</source>
        <translation>„create“, oder „existing“, um nur auf das Netzwerk zu verweisen. Sobald der Entwurf angewendet wurde, ist „existing“ der Standard.</translation>
    </message>
    <message>
        <source>A template&apos;s Cluster API version: “v1beta2”, or “v1beta1” for releases before 1.11.</source>
        <translation>Die Cluster-API-Version einer Vorlage: „v1beta2“, oder „v1beta1“ für Versionen vor 1.11.</translation>
    </message>
    <message>
        <source>The subscription of the network that is referred to.</source>
        <translation>Das Abonnement des Netzwerks, auf das verwiesen wird.</translation>
    </message>
    <message>
        <source>Fills in the variables that the network uses, where they have values.</source>
        <translation>Setzt die vom Netzwerk verwendeten Variablen ein, soweit sie Werte haben.</translation>
    </message>
    <message>
        <source>Exports a design that has errors.</source>
        <translation>Exportiert auch einen Entwurf mit Fehlern.</translation>
    </message>
    <message>
        <source>A picture&apos;s colours: “light”, which is the default, or “dark”.</source>
        <translation>Die Farben eines Bildes: „light“ (Standard) oder „dark“.</translation>
    </message>
    <message>
        <source>A PNG&apos;s pixels for each of the canvas&apos;s. The default is 2.</source>
        <translation>Pixel im PNG je Pixel der Zeichenfläche. Der Standard ist 2.</translation>
    </message>
    <message>
        <source>The file to write, instead of standard output.</source>
        <translation>Die Datei, in die statt der Standardausgabe geschrieben wird.</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>Es gibt keine Regel „%1“.</translation>
    </message>
    <message>
        <source>There is no rule “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keine Regel „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message numerus="yes">
        <source>Would make %n fix(es), leaving %1.</source>
        <translation>
            <numerusform>%n Korrektur würde vorgenommen. Es blieben: %1.</numerusform>
            <numerusform>%n Korrekturen würden vorgenommen. Es blieben: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n fix(es), leaving %1.</source>
        <translation>
            <numerusform>%n Korrektur vorgenommen. Es bleiben: %1.</numerusform>
            <numerusform>%n Korrekturen vorgenommen. Es bleiben: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more fix(es) would renumber, reroute or replace something. Add --all or --rule ID for that.</source>
        <translation>
            <numerusform>%n weitere Korrektur würde etwas umadressieren, umleiten oder ersetzen. Geben Sie dafür --all oder --rule ID an.</numerusform>
            <numerusform>%n weitere Korrekturen würden etwas umadressieren, umleiten oder ersetzen. Geben Sie dafür --all oder --rule ID an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Makes, in place, the fixes that need no choice.</source>
        <translation>Nimmt direkt in der Datei die Korrekturen vor, die keine Entscheidung erfordern.</translation>
    </message>
    <message>
        <source>Makes only this rule&apos;s fixes, disruptive or not. May be repeated.</source>
        <translation>Nimmt nur die Korrekturen dieser Regel vor, auch eingreifende. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Also makes the fixes that renumber, reroute or replace something.</source>
        <translation>Nimmt auch die Korrekturen vor, die etwas umadressieren, umleiten oder ersetzen.</translation>
    </message>
    <message>
        <source>Lists the fixes and changes nothing.</source>
        <translation>Listet die Korrekturen auf und ändert nichts.</translation>
    </message>
    <message>
        <source>The file holds more than an import. Add --force to replace it.</source>
        <translation>Die Datei enthält mehr als einen bloßen Import. Mit --force wird sie ersetzt.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n resource(s).</source>
        <translation>
            <numerusform>%n Ressource importiert.</numerusform>
            <numerusform>%n Ressourcen importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n other object(s) that Netloom does not model.</source>
        <translation>
            <numerusform>%n weiteres Objekt beibehalten, das Netloom nicht abbildet.</numerusform>
            <numerusform>%n weitere Objekte beibehalten, die Netloom nicht abbildet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns manifests into a design file.</source>
        <translation>Wandelt Manifeste in eine Entwurfsdatei um.</translation>
    </message>
    <message>
        <source>Replaces a file that holds more than an import.</source>
        <translation>Ersetzt eine Datei, die mehr als einen bloßen Import enthält.</translation>
    </message>
    <message>
        <source>--var takes NAME=VALUE, and not “%1”.</source>
        <translation>--var erwartet NAME=VALUE, nicht „%1“.</translation>
    </message>
    <message>
        <source>Gives a variable a value. May be repeated.</source>
        <translation>Gibt einer Variablen einen Wert. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Reads variables from lines of NAME=VALUE.</source>
        <translation>Liest Variablen aus Zeilen der Form NAME=VALUE.</translation>
    </message>
    <message>
        <source>Name a design file, or manifests and their folders, or “-” for standard input.</source>
        <translation>Geben Sie eine Entwurfsdatei, Manifeste und deren Ordner oder „-“ für die Standardeingabe an.</translation>
    </message>
    <message>
        <source>Standard input cannot be edited together with files.</source>
        <translation>Die Standardeingabe kann nicht zusammen mit Dateien bearbeitet werden.</translation>
    </message>
    <message>
        <source>The output would replace this input. Choose another file.</source>
        <translation>Die Ausgabe würde diese Eingabe ersetzen. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Choose one of --azure-cli, --browser, --device-code and --service-principal.</source>
        <translation>Wählen Sie entweder --azure-cli, --browser, --device-code oder --service-principal.</translation>
    </message>
    <message>
        <source>--azure-cli takes no --client-id.</source>
        <translation>--azure-cli akzeptiert keine --client-id.</translation>
    </message>
    <message>
        <source>Give the id of your app registration with --client-id. Without one, run “az login” and then “netloom login --azure-cli”.</source>
        <translation>Geben Sie die ID Ihrer App-Registrierung mit --client-id an. Haben Sie keine, führen Sie „az login“ und dann „netloom login --azure-cli“ aus.</translation>
    </message>
    <message>
        <source>Enter the client secret:</source>
        <translation>Geben Sie den geheimen Clientschlüssel ein:</translation>
    </message>
    <message>
        <source>No subscription was chosen: %1</source>
        <translation>Es wurde kein Abonnement ausgewählt: %1</translation>
    </message>
    <message>
        <source>Uses the sign-in of the Azure CLI. This is the default at first.</source>
        <translation>Verwendet die Anmeldung der Azure CLI. Dies ist anfangs der Standard.</translation>
    </message>
    <message>
        <source>Signs in with this computer&apos;s browser.</source>
        <translation>Meldet Sie über den Browser dieses Computers an.</translation>
    </message>
    <message>
        <source>Signs in with a code that you enter on any device.</source>
        <translation>Meldet Sie mit einem Code an, den Sie auf einem beliebigen Gerät eingeben.</translation>
    </message>
    <message>
        <source>Signs in as an application. Its secret comes from AZURE_CLIENT_SECRET or standard input.</source>
        <translation>Meldet sich als Anwendung an. Das Geheimnis stammt aus AZURE_CLIENT_SECRET oder der Standardeingabe.</translation>
    </message>
    <message>
        <source>The id of your app registration.</source>
        <translation>Die ID Ihrer App-Registrierung.</translation>
    </message>
    <message>
        <source>The tenant&apos;s id or domain name.</source>
        <translation>ID oder Domänenname des Mandanten.</translation>
    </message>
    <message>
        <source>The subscription to work in, by id or name.</source>
        <translation>Das zu verwendende Abonnement, als ID oder Name.</translation>
    </message>
    <message>
        <source>Signs in to Azure.</source>
        <translation>Meldet Sie bei Azure an.</translation>
    </message>
    <message>
        <source>You were not signed in.</source>
        <translation>Sie waren nicht angemeldet.</translation>
    </message>
    <message>
        <source>Signed out. The Azure CLI stays signed in until “az logout”.</source>
        <translation>Abgemeldet. Die Azure CLI bleibt bis „az logout“ angemeldet.</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>Abgemeldet.</translation>
    </message>
    <message>
        <source>Signs out, and removes the secret from the keychain.</source>
        <translation>Meldet Sie ab und entfernt das Geheimnis aus dem Schlüsselbund.</translation>
    </message>
    <message>
        <source>Usage: netloom COMMAND [OPTION...] [FILE...]

Designs, checks, exports and applies the networks under Kubernetes clusters.
FILE is one design file, or manifests: files, folders, or “-” for standard input.

</source>
        <translation>Aufruf: netloom COMMAND [OPTION...] [FILE...]

Entwirft, prüft und exportiert die Netzwerke unter Kubernetes-Clustern und wendet sie an.
FILE ist eine Entwurfsdatei oder steht für Manifeste: Dateien, Ordner oder „-“ für die Standardeingabe.

</translation>
    </message>
    <message>
        <source>“netloom COMMAND --help” lists a command&apos;s options. “netloom-gui” opens the window.</source>
        <translation>„netloom COMMAND --help“ listet die Optionen eines Befehls auf. „netloom-gui“ öffnet das Fenster.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe an.</translation>
    </message>
    <message>
        <source>%1 See “netloom %2 --help”.</source>
        <translation>%1 Siehe „netloom %2 --help“.</translation>
    </message>
    <message>
        <source>Usage: netloom %1 [OPTION...] %2</source>
        <translation>Aufruf: netloom %1 [OPTION...] %2</translation>
    </message>
    <message>
        <source>“netloom %1” takes no file.</source>
        <translation>„netloom %1“ erwartet keine Datei.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “netloom --help”.</source>
        <translation>Es gibt keinen Befehl „%1“. Siehe „netloom --help“.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keinen Befehl „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Name one starter. “netloom new --list” lists them.</source>
        <translation>Geben Sie genau einen Startentwurf an. „netloom new --list“ listet sie auf.</translation>
    </message>
    <message>
        <source>Writes a starter design.</source>
        <translation>Schreibt einen Startentwurf.</translation>
    </message>
    <message>
        <source>The most nodes that the cluster will have. The subnets are sized for them.</source>
        <translation>Die höchste Knotenzahl des Clusters. Die Subnetze werden danach bemessen.</translation>
    </message>
    <message>
        <source>Lists the starters.</source>
        <translation>Listet die Startentwürfe auf.</translation>
    </message>
    <message>
        <source>Pictures are drawn by netloom-gui, which is not in %1. Install it there.</source>
        <translation>Bilder zeichnet netloom-gui, das in %1 fehlt. Installieren Sie es dort.</translation>
    </message>
    <message>
        <source>The picture was not drawn: %1.</source>
        <translation>Das Bild wurde nicht gezeichnet: %1.</translation>
    </message>
    <message>
        <source>Shows what apply would change.</source>
        <translation>Zeigt, was apply ändern würde.</translation>
    </message>
    <message>
        <source>Exits with 3 if there are changes.</source>
        <translation>Endet mit dem Exitcode 3, wenn es Änderungen gibt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1 is a name or a list of names.</extracomment>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>[%1/%2] Working, %3: %4</source>
        <translation>[%1/%2] In Arbeit, %3: %4</translation>
    </message>
    <message>
        <source>The rehearsal subscription is empty again.</source>
        <translation>Das Probeabonnement ist wieder leer.</translation>
    </message>
    <message>
        <source>--port takes a number up to 65535, and not “%1”.</source>
        <translation>--port erwartet eine Zahl bis 65535, nicht „%1“.</translation>
    </message>
    <message>
        <source>This is a simulation of Azure Resource Manager. Stop it with Ctrl+C.</source>
        <translation>Dies ist eine Simulation von Azure Resource Manager. Beenden Sie sie mit Strg+C.</translation>
    </message>
    <message>
        <source>Serves the rehearsal subscription on 127.0.0.1 and prints its URL.</source>
        <translation>Stellt das Probeabonnement auf 127.0.0.1 bereit und gibt seine URL aus.</translation>
    </message>
    <message>
        <source>The port. By default, any that is free.</source>
        <translation>Der Port. Standardmäßig ein beliebiger freier.</translation>
    </message>
    <message>
        <source>Empties the rehearsal subscription instead.</source>
        <translation>Leert stattdessen das Probeabonnement.</translation>
    </message>
    <message>
        <source>Saved, with %1. See “netloom validate”.</source>
        <translation>Gespeichert (%1). Siehe „netloom validate“.</translation>
    </message>
    <message>
        <source>Adds a spreadsheet&apos;s taken ranges to a design, as in use elsewhere.</source>
        <translation>Fügt einem Entwurf die belegten Bereiche einer Tabelle als extern belegt hinzu.</translation>
    </message>
    <message>
        <source>The spreadsheet, saved as CSV.</source>
        <translation>Die Tabelle, als CSV gespeichert.</translation>
    </message>
    <message>
        <source>Give at least one KEY=VALUE.</source>
        <translation>Geben Sie mindestens einmal KEY=VALUE an.</translation>
    </message>
    <message>
        <source>%1 is only referred to here, so it has no fields to set.</source>
        <translation>Auf %1 wird hier nur verwiesen, daher lassen sich keine Felder festlegen.</translation>
    </message>
    <message>
        <source>Raised the apiVersion of %1 from %2 to %3, which “%4” needs.</source>
        <translation>Die apiVersion von %1 wurde von %2 auf %3 angehoben, da „%4“ dies erfordert.</translation>
    </message>
    <message>
        <source>Edits a resource in place. Lists take commas, and “KEY=” unsets.</source>
        <translation>Bearbeitet eine Ressource direkt in der Datei. Listen werden mit Kommas getrennt, und „KEY=“ leert ein Feld.</translation>
    </message>
    <message>
        <source>The resource, such as subnet/nodes or subnet/spoke/nodes.</source>
        <translation>Die Ressource, etwa subnet/nodes oder subnet/spoke/nodes.</translation>
    </message>
    <message>
        <source>To sign in, open %1 and enter the code %2</source>
        <translation>Öffnen Sie zum Anmelden %1 und geben Sie den Code %2 ein</translation>
    </message>
    <message>
        <source>Sign in with your browser. If it does not open, go to:
%1</source>
        <translation>Melden Sie sich im Browser an. Falls er sich nicht öffnet, rufen Sie diese Adresse auf:
%1</translation>
    </message>
    <message>
        <source>No keychain took the secret of this sign-in, so it stays in memory and is gone when this command ends. The reason: %1</source>
        <translation>Kein Schlüsselbund hat das Geheimnis dieser Anmeldung angenommen. Es bleibt daher im Arbeitsspeicher und geht mit dem Ende dieses Befehls verloren. Grund: %1</translation>
    </message>
    <message>
        <source>The Azure cloud: %1.</source>
        <translation>Die Azure-Cloud: %1.</translation>
    </message>
    <message>
        <source>The address of Azure Resource Manager. Plain HTTP is for loopback only.</source>
        <translation>Die Adresse von Azure Resource Manager. Unverschlüsseltes HTTP ist nur für Loopback zulässig.</translation>
    </message>
    <message>
        <source>Drift is taken into files, so this cannot read standard input.</source>
        <translation>Abweichungen werden in Dateien übernommen, daher kann die Standardeingabe nicht gelesen werden.</translation>
    </message>
    <message numerus="yes">
        <source>Would take %n value(s) from Azure.</source>
        <translation>
            <numerusform>%n Wert würde aus Azure übernommen.</numerusform>
            <numerusform>%n Werte würden aus Azure übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n value(s) from Azure.</source>
        <translation>
            <numerusform>%n Wert aus Azure übernommen.</numerusform>
            <numerusform>%n Werte aus Azure übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edits the design, in place, to say what Azure has where they differ.</source>
        <translation>Übernimmt abweichende Werte aus Azure direkt in den Entwurf.</translation>
    </message>
    <message>
        <source>Takes the differences of this resource alone.</source>
        <translation>Übernimmt nur die Abweichungen dieser Ressource.</translation>
    </message>
    <message>
        <source>Lists the values and changes nothing.</source>
        <translation>Listet die Werte auf und ändert nichts.</translation>
    </message>
    <message>
        <source>Saved as expectation “%1”.</source>
        <translation>Als Erwartung „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>--matrix is about every pair of subnets, so it takes no --from, --to or --save.</source>
        <translation>--matrix betrifft alle Subnetzpaare und akzeptiert daher weder --from noch --to oder --save.</translation>
    </message>
    <message>
        <source>--save needs a design file, and not standard input.</source>
        <translation>--save erfordert eine Entwurfsdatei, nicht die Standardeingabe.</translation>
    </message>
    <message>
        <source>Says whether one end reaches another, and what decides it.</source>
        <translation>Zeigt, ob eine Seite die andere erreicht und was darüber entscheidet.</translation>
    </message>
    <message>
        <source>The end that connects: KIND/NAME, pods/CLUSTER, apiServer/CLUSTER, service/TAG, an address, a range or internet.</source>
        <translation>Die Seite, die die Verbindung aufbaut: KIND/NAME, pods/CLUSTER, apiServer/CLUSTER, service/TAG, eine Adresse, ein Bereich oder internet.</translation>
    </message>
    <message>
        <source>The end that it connects to.</source>
        <translation>Die Seite, zu der die Verbindung führt.</translation>
    </message>
    <message>
        <source>A port, a range such as 8000-8080, several between commas, or * for all.</source>
        <translation>Ein Port, ein Bereich wie 8000-8080, mehrere durch Kommas getrennt oder * für alle.</translation>
    </message>
    <message>
        <source>tcp, udp, icmp or any. The default is tcp.</source>
        <translation>tcp, udp, icmp oder any. Der Standard ist tcp.</translation>
    </message>
    <message>
        <source>Also saves the trace in the design as an expectation: reach or never-reach.</source>
        <translation>Speichert die Pfadanalyse zusätzlich als Erwartung im Entwurf: reach oder never-reach.</translation>
    </message>
    <message>
        <source>The name of that expectation.</source>
        <translation>Der Name dieser Erwartung.</translation>
    </message>
    <message>
        <source>Shows instead which subnets reach which.</source>
        <translation>Zeigt stattdessen, welche Subnetze welche erreichen.</translation>
    </message>
    <message>
        <source>Not checked, as Netloom does not model them: %1.</source>
        <translation>Nicht geprüft, da Netloom sie nicht abbildet: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n resource(s).</source>
        <translation>
            <numerusform>%1 in %n Ressource.</numerusform>
            <numerusform>%1 in %n Ressourcen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) are waived.</source>
        <translation>
            <numerusform>%n weiterer Befund ist akzeptiert.</numerusform>
            <numerusform>%n weitere Befunde sind akzeptiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no display to open the window on. “netloom” and “--screenshot” need none.</source>
        <translation>Es gibt keine Anzeige, auf der das Fenster geöffnet werden kann. „netloom“ und „--screenshot“ benötigen keine.</translation>
    </message>
    <message>
        <source>Opens the Netloom window, or saves a picture of it and exits.</source>
        <translation>Öffnet das Netloom-Fenster oder speichert ein Bild davon und endet.</translation>
    </message>
    <message>
        <source>One design file, or manifests and their folders.</source>
        <translation>Eine Entwurfsdatei oder Manifeste und deren Ordner.</translation>
    </message>
    <message>
        <source>Saves a picture of the window and exits. Needs no display.</source>
        <translation>Speichert ein Bild des Fensters und endet. Benötigt keine Anzeige.</translation>
    </message>
    <message>
        <source>Overrides the desktop&apos;s theme.</source>
        <translation>Überschreibt das Farbschema des Desktops.</translation>
    </message>
    <message>
        <source>Overrides the desktop&apos;s language.</source>
        <translation>Überschreibt die Sprache des Desktops.</translation>
    </message>
    <message>
        <source>Selects a resource.</source>
        <translation>Wählt eine Ressource aus.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Zeigt die Version an.</translation>
    </message>
    <message>
        <source>%1 See “netloom-gui --help”.</source>
        <translation>%1 Siehe „netloom-gui --help“.</translation>
    </message>
    <message>
        <source>--screenshot takes the name of a file.</source>
        <translation>--screenshot erwartet einen Dateinamen.</translation>
    </message>
    <message>
        <source>--theme takes light or dark, and not “%1”.</source>
        <translation>--theme erwartet light oder dark, nicht „%1“.</translation>
    </message>
    <message>
        <source>--scale takes a number from %1 to %2, and not “%3”.</source>
        <translation>--scale erwartet eine Zahl von %1 bis %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 See “netloom export --help”.</source>
        <translation>%1 Siehe „netloom export --help“.</translation>
    </message>
    <message>
        <source>The browser did not come back. If it showed an error, check that the app registration has the redirect URI http://localhost.</source>
        <translation>Der Browser hat sich nicht zurückgemeldet. Falls er einen Fehler angezeigt hat, prüfen Sie, ob die App-Registrierung den Umleitungs-URI http://localhost hat.</translation>
    </message>
    <message>
        <source>The code expired before it was entered. Sign in again.</source>
        <translation>Der Code ist vor der Eingabe abgelaufen. Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>The sign-in was declined.</source>
        <translation>Die Anmeldung wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The answer holds no device code, or no secure page to enter it on.</source>
        <translation>Die Antwort enthält keinen Gerätecode oder keine sichere Seite für seine Eingabe.</translation>
    </message>
    <message>
        <source>NETLOOM_KEYCHAIN is “off”.</source>
        <translation>NETLOOM_KEYCHAIN ist „off“.</translation>
    </message>
    <message>
        <source>The keychain did not answer. It may be locked.</source>
        <translation>Der Schlüsselbund hat nicht geantwortet. Möglicherweise ist er gesperrt.</translation>
    </message>
    <message>
        <source>the Azure CLI&apos;s user</source>
        <translation>Benutzer der Azure CLI</translation>
    </message>
    <message>
        <source>the application %1</source>
        <translation>Anwendung %1</translation>
    </message>
    <message>
        <source>a user of the application %1</source>
        <translation>Benutzer der Anwendung %1</translation>
    </message>
    <message>
        <source>This way to sign in needs the client id of an app registration.</source>
        <translation>Diese Anmeldeart erfordert die Client-ID einer App-Registrierung.</translation>
    </message>
    <message>
        <source>To sign in as an application, name its tenant.</source>
        <translation>Geben Sie für die Anmeldung als Anwendung deren Mandanten an.</translation>
    </message>
    <message>
        <source>“%1” is not the id of a tenant, client or subscription.</source>
        <translation>„%1“ ist keine Mandanten-, Client- oder Abonnement-ID.</translation>
    </message>
    <message>
        <source>A newer Netloom made this sign-in. Use that, or sign in again.</source>
        <translation>Diese Anmeldung stammt von einer neueren Netloom-Version. Verwenden Sie diese, oder melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>The record of your sign-in is damaged. Sign in again.</source>
        <translation>Ihre gespeicherte Anmeldung ist beschädigt. Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>Signing in failed: %1</source>
        <translation>Die Anmeldung ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1 has addresses that Azure reserves.</source>
        <translation>%1 enthält Adressen, die Azure reserviert.</translation>
    </message>
    <message>
        <source>%1 has addresses that AKS reserves.</source>
        <translation>%1 enthält Adressen, die AKS reserviert.</translation>
    </message>
    <message>
        <source>%1 overlaps %2 of %3.</source>
        <translation>%1 überschneidet sich mit %2 von %3.</translation>
    </message>
    <message>
        <source>“%1” is not KIND/NAME. The kinds are: %2.</source>
        <translation>„%1“ hat nicht die Form KIND/NAME. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>“%1” could be any of: %2.</source>
        <translation>„%1“ ist mehrdeutig. Infrage kommen: %2.</translation>
    </message>
    <message>
        <source>There is no “%1”. Did you mean “%2”?</source>
        <translation>„%1“ gibt es nicht. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no “%1”.</source>
        <translation>„%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>Signing in as the application %1 failed: %2</source>
        <translation>Die Anmeldung als Anwendung %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The answer of %1 holds no token.</source>
        <translation>Die Antwort von %1 enthält kein Token.</translation>
    </message>
    <message>
        <source>The reply is not JSON, so it did not come from Azure Resource Manager.</source>
        <translation>Die Antwort ist kein JSON und stammt daher nicht von Azure Resource Manager.</translation>
    </message>
    <message>
        <source>The reply points to %1, which is not %2. Netloom does not follow it there.</source>
        <translation>Die Antwort verweist auf %1 statt auf %2. Netloom folgt ihr nicht dorthin.</translation>
    </message>
    <message>
        <source>A page of the list is missing.</source>
        <translation>Eine Seite der Liste fehlt.</translation>
    </message>
    <message>
        <source>The pages of the list lead in a circle.</source>
        <translation>Die Seiten der Liste führen im Kreis.</translation>
    </message>
    <message>
        <source>There is no cloud named &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Es gibt keine Cloud namens „%1“. Zur Auswahl stehen: %2.</translation>
    </message>
    <message>
        <source>An endpoint must not hold a user name or password.</source>
        <translation>Ein Endpunkt darf weder Benutzernamen noch Kennwort enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an endpoint such as https://management.azure.com.</source>
        <translation>„%1“ ist kein Endpunkt wie https://management.azure.com.</translation>
    </message>
    <message>
        <source>The endpoint %1 must use HTTPS. Plain HTTP is accepted for loopback addresses only.</source>
        <translation>Der Endpunkt %1 muss HTTPS verwenden. Unverschlüsseltes HTTP ist nur für Loopbackadressen zulässig.</translation>
    </message>
    <message>
        <source>The client secret is wrong. Use the secret&apos;s value, and not its id.</source>
        <translation>Der geheime Clientschlüssel ist falsch. Verwenden Sie seinen Wert, nicht seine ID.</translation>
    </message>
    <message>
        <source>The client secret has expired. Make a new one under the app registration&apos;s “Certificates &amp; secrets”.</source>
        <translation>Der geheime Clientschlüssel ist abgelaufen. Erstellen Sie in der App-Registrierung unter „Zertifikate &amp; Geheimnisse“ einen neuen.</translation>
    </message>
    <message>
        <source>The tenant has no application with this client id. Check the client id, the tenant and the cloud.</source>
        <translation>Der Mandant hat keine Anwendung mit dieser Client-ID. Prüfen Sie Client-ID, Mandant und Cloud.</translation>
    </message>
    <message>
        <source>The assertion was not accepted. Check the application&apos;s federated credential, and the file that AZURE_FEDERATED_TOKEN_FILE names.</source>
        <translation>Die Assertion wurde nicht akzeptiert. Prüfen Sie die Verbundanmeldeinformationen der Anwendung und die in AZURE_FEDERATED_TOKEN_FILE genannte Datei.</translation>
    </message>
    <message>
        <source>There is no such tenant in this cloud. Give its id or one of its domain names.</source>
        <translation>In dieser Cloud gibt es keinen solchen Mandanten. Geben Sie seine ID oder einen seiner Domänennamen an.</translation>
    </message>
    <message>
        <source>The application is registered for one tenant only, so name that tenant.</source>
        <translation>Die Anwendung ist nur für einen Mandanten registriert. Geben Sie diesen an.</translation>
    </message>
    <message>
        <source>Add http://localhost to the app registration as a redirect URI, under “Mobile and desktop applications”.</source>
        <translation>Fügen Sie der App-Registrierung unter „Mobilgerät- und Desktopanwendungen“ den Umleitungs-URI http://localhost hinzu.</translation>
    </message>
    <message>
        <source>This tenant requires multi-factor authentication. Sign in again, naming the tenant.</source>
        <translation>Dieser Mandant erfordert Multi-Faktor-Authentifizierung. Melden Sie sich erneut an, und geben Sie dabei den Mandanten an.</translation>
    </message>
    <message>
        <source>Set up multi-factor authentication for your account, and then sign in again.</source>
        <translation>Richten Sie die Multi-Faktor-Authentifizierung für Ihr Konto ein, und melden Sie sich dann erneut an.</translation>
    </message>
    <message>
        <source>The sign-in has expired, as it was not used for a long time. Sign in again.</source>
        <translation>Die Anmeldung ist abgelaufen, da sie lange nicht verwendet wurde. Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>The application lacks consent for “user_impersonation” on Azure Service Management. Give it in a browser sign-in, or ask an administrator to.</source>
        <translation>Der Anwendung fehlt die Einwilligung für „user_impersonation“ bei Azure Service Management. Erteilen Sie sie bei einer Anmeldung im Browser, oder bitten Sie einen Administrator darum.</translation>
    </message>
    <message>
        <source>A Conditional Access policy blocks this sign-in. Try the browser on a managed device, or ask an administrator.</source>
        <translation>Eine Richtlinie für bedingten Zugriff blockiert diese Anmeldung. Versuchen Sie es im Browser auf einem verwalteten Gerät, oder fragen Sie einen Administrator.</translation>
    </message>
    <message>
        <source>Turn on “Allow public client flows” under the app registration&apos;s “Authentication”.</source>
        <translation>Aktivieren Sie in der App-Registrierung unter „Authentifizierung“ die Option „Öffentliche Clientflows zulassen“.</translation>
    </message>
    <message>
        <source>Azure could not be reached: %1</source>
        <translation>Azure war nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>Azure answered with HTTP status %1 and gave no reason.</source>
        <translation>Azure hat mit dem HTTP-Status %1 geantwortet und keinen Grund genannt.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (request id %2)</source>
        <translation>%1 (Anforderungs-ID %2)</translation>
    </message>
    <message>
        <source>%1 (%2, request id %3)</source>
        <translation>%1 (%2, Anforderungs-ID %3)</translation>
    </message>
    <message>
        <source>No reply came in time.</source>
        <translation>Die Antwort kam nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>The operation ended as &quot;%1&quot;, and Azure gave no reason.</source>
        <translation>Der Vorgang endete mit „%1“, und Azure hat keinen Grund genannt.</translation>
    </message>
    <message>
        <source>Azure accepted the change, but its outcome is unknown: %1</source>
        <translation>Azure hat die Änderung angenommen, aber das Ergebnis ist unbekannt: %1</translation>
    </message>
    <message numerus="yes">
        <source>Azure has not finished after %n minute(s). It may still do so.</source>
        <translation>
            <numerusform>Azure ist nach %n Minute noch nicht fertig. Der Vorgang kann aber noch abgeschlossen werden.</numerusform>
            <numerusform>Azure ist nach %n Minuten noch nicht fertig. Der Vorgang kann aber noch abgeschlossen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>AZURE_AUTHORITY_HOST must be an HTTPS address. Plain HTTP is accepted for loopback addresses only.</source>
        <translation>AZURE_AUTHORITY_HOST muss eine HTTPS-Adresse sein. Unverschlüsseltes HTTP ist nur für Loopbackadressen zulässig.</translation>
    </message>
    <message>
        <source>%1 is not one of Azure&apos;s clouds, so it is not sent your token. If you trust it, sign in with “netloom login --endpoint”.</source>
        <translation>%1 ist keine Azure-Cloud und erhält daher Ihr Token nicht. Wenn Sie der Adresse vertrauen, melden Sie sich mit „netloom login --endpoint“ an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a tenant or subscription.</source>
        <translation>„%1“ ist keine Mandanten- oder Abonnement-ID.</translation>
    </message>
    <message>
        <source>To sign in as an application, also set %1.</source>
        <translation>Setzen Sie für die Anmeldung als Anwendung auch %1.</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>Cannot write the file: %1</source>
        <translation>Die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>,</source>
        <comment>between groups of three digits</comment>
        <translation>.</translation>
    </message>
    <message>
        <source>It is for a bastion that names no public IP, and goes when that goes.</source>
        <translation>Sie gehört zu einer Bastion, die keine öffentliche IP nennt, und wird mit dieser gelöscht.</translation>
    </message>
    <message>
        <source>A public IP is billed by the hour.</source>
        <translation>Eine öffentliche IP wird stundenweise abgerechnet.</translation>
    </message>
    <message>
        <source>Each address of a prefix is billed by the hour.</source>
        <translation>Jede Adresse eines Präfixes wird stundenweise abgerechnet.</translation>
    </message>
    <message>
        <source>A NAT gateway is billed by the hour, and for its traffic.</source>
        <translation>Ein NAT-Gateway wird stundenweise und nach Datenverkehr abgerechnet.</translation>
    </message>
    <message>
        <source>A bastion is billed by the hour, whether it is used or not.</source>
        <translation>Eine Bastion wird stundenweise abgerechnet, ob sie genutzt wird oder nicht.</translation>
    </message>
    <message>
        <source>A private endpoint is billed by the hour, and for its traffic.</source>
        <translation>Ein privater Endpunkt wird stundenweise und nach Datenverkehr abgerechnet.</translation>
    </message>
    <message>
        <source>What AKS makes for a cluster, such as its load balancer, is billed by the hour.</source>
        <translation>Was AKS für einen Cluster erstellt, etwa den Load Balancer, wird stundenweise abgerechnet.</translation>
    </message>
    <message>
        <source>Each node is billed by the hour.</source>
        <translation>Jeder Knoten wird stundenweise abgerechnet.</translation>
    </message>
    <message>
        <source>Its address goes back to Azure, and cannot be had again.</source>
        <translation>Die Adresse geht an Azure zurück und lässt sich nicht wiedererlangen.</translation>
    </message>
    <message>
        <source>Its addresses go back to Azure, and cannot be had again.</source>
        <translation>Die Adressen gehen an Azure zurück und lassen sich nicht wiedererlangen.</translation>
    </message>
    <message>
        <source>Its workloads are lost, with the disks and addresses in its node resource group.</source>
        <translation>Die Workloads gehen verloren, ebenso die Datenträger und Adressen in der Knotenressourcengruppe.</translation>
    </message>
    <message>
        <source>The pods on its nodes are stopped.</source>
        <translation>Die Pods auf den Knoten werden beendet.</translation>
    </message>
    <message>
        <source>Traffic between the two networks stops.</source>
        <translation>Der Datenverkehr zwischen den beiden Netzwerken endet.</translation>
    </message>
    <message>
        <source>Connections that leave through it are dropped.</source>
        <translation>Darüber ausgehende Verbindungen werden getrennt.</translation>
    </message>
    <message>
        <source>Open sessions end.</source>
        <translation>Offene Sitzungen enden.</translation>
    </message>
    <message>
        <source>Connections to its private address are dropped.</source>
        <translation>Verbindungen zur privaten Adresse werden getrennt.</translation>
    </message>
    <message>
        <source>The network stops resolving the zone&apos;s names.</source>
        <translation>Das Netzwerk löst die Namen der Zone nicht mehr auf.</translation>
    </message>
    <message>
        <source>The endpoint&apos;s names stop resolving to it.</source>
        <translation>Die Namen des Endpunkts werden nicht mehr zu ihm aufgelöst.</translation>
    </message>
    <message>
        <source>Every role that anyone gave this identity is lost.</source>
        <translation>Alle Rollen, die dieser Identität je zugewiesen wurden, gehen verloren.</translation>
    </message>
    <message>
        <source>The identity loses this role.</source>
        <translation>Die Identität verliert diese Rolle.</translation>
    </message>
    <message>
        <source>Machines use the new DNS servers only after a restart or a new lease.</source>
        <translation>VMs verwenden die neuen DNS-Server erst nach einem Neustart oder einer neuen Lease.</translation>
    </message>
    <message>
        <source>The subnet&apos;s traffic is rerouted at once.</source>
        <translation>Der Datenverkehr des Subnetzes wird sofort umgeleitet.</translation>
    </message>
    <message>
        <source>Other rules decide about the subnet&apos;s new connections at once.</source>
        <translation>Über neue Verbindungen des Subnetzes entscheiden sofort andere Regeln.</translation>
    </message>
    <message>
        <source>The subnet reaches the internet from another address, or not at all.</source>
        <translation>Das Subnetz erreicht das Internet von einer anderen Adresse aus oder gar nicht mehr.</translation>
    </message>
    <message>
        <source>Open connections to the services that change are dropped.</source>
        <translation>Offene Verbindungen zu den betroffenen Diensten werden getrennt.</translation>
    </message>
    <message>
        <source>What may cross the peering changes at once.</source>
        <translation>Was das Peering passieren darf, ändert sich sofort.</translation>
    </message>
    <message>
        <source>The routes that its subnets learn from gateways change at once.</source>
        <translation>Die Routen, die die Subnetze von Gateways lernen, ändern sich sofort.</translation>
    </message>
    <message>
        <source>Traffic leaves from other addresses, which others may have to allow.</source>
        <translation>Datenverkehr geht von anderen Adressen aus, die Dritte möglicherweise erst zulassen müssen.</translation>
    </message>
    <message>
        <source>A bastion&apos;s SKU cannot be lowered again in place.</source>
        <translation>Die SKU einer Bastion lässt sich nicht wieder herabstufen, ohne sie zu ersetzen.</translation>
    </message>
    <message>
        <source>The hourly price changes.</source>
        <translation>Der Stundenpreis ändert sich.</translation>
    </message>
    <message>
        <source>API Server VNet Integration cannot be turned off again.</source>
        <translation>Die API-Server-VNet-Integration lässt sich nicht wieder deaktivieren.</translation>
    </message>
    <message>
        <source>You must stop and start the cluster right afterwards. Its nodes are reimaged, and the API server&apos;s address changes.</source>
        <translation>Sie müssen den Cluster direkt danach beenden und starten. Seine Knoten werden neu aufgesetzt, und die Adresse des API-Servers ändert sich.</translation>
    </message>
    <message>
        <source>A cluster cannot go back from overlay or from Cilium.</source>
        <translation>Ein Cluster kann von Overlay oder Cilium nicht zurückwechseln.</translation>
    </message>
    <message>
        <source>Every node is reimaged.</source>
        <translation>Jeder Knoten wird neu aufgesetzt.</translation>
    </message>
    <message>
        <source>Outbound connections are dropped, and then leave from other addresses.</source>
        <translation>Ausgehende Verbindungen werden getrennt und gehen danach von anderen Adressen aus.</translation>
    </message>
    <message>
        <source>Who can reach the API server changes.</source>
        <translation>Es ändert sich, wer den API-Server erreichen kann.</translation>
    </message>
    <message>
        <source>Kubernetes cannot be downgraded again.</source>
        <translation>Kubernetes lässt sich nicht wieder herabstufen.</translation>
    </message>
    <message>
        <source>Its nodes are drained and reimaged in turn.</source>
        <translation>Die Knoten werden nacheinander geleert und neu aufgesetzt.</translation>
    </message>
    <message>
        <source>The table is in use, so traffic is rerouted at once.</source>
        <translation>Die Tabelle wird verwendet, daher wird Datenverkehr sofort umgeleitet.</translation>
    </message>
    <message>
        <source>The security group is in use, so this decides about new connections at once.</source>
        <translation>Die Sicherheitsgruppe wird verwendet, daher gilt dies sofort für neue Verbindungen.</translation>
    </message>
    <message>
        <source>It is taken from another deployment, which will no longer manage it.</source>
        <translation>Die Ressource wird einer anderen Bereitstellung entzogen, die sie dann nicht mehr verwaltet.</translation>
    </message>
    <message>
        <source>%1 manages the group %2, and deletes it with all that it holds.</source>
        <translation>%1 verwaltet die Gruppe %2 und löscht sie samt Inhalt.</translation>
    </message>
    <message>
        <source>This half of the peering is in %1, which is someone else&apos;s. It is written because the design draws it as its own.</source>
        <translation>Diese Hälfte des Peerings liegt in %1 und damit in fremdem Besitz. Sie wird geschrieben, weil der Entwurf sie als eigene zeichnet.</translation>
    </message>
    <message>
        <source>It is written into %1, which is someone else&apos;s.</source>
        <translation>Die Ressource wird in %1 geschrieben und damit in fremden Besitz.</translation>
    </message>
    <message>
        <source>It has no tag to show that it is adopted, so whoever created it can still delete it.</source>
        <translation>Kein Tag weist die Ressource als übernommen aus. Wer sie erstellt hat, kann sie daher weiterhin löschen.</translation>
    </message>
    <message>
        <source>The pods on the nodes that go are stopped.</source>
        <translation>Die Pods auf den entfallenden Knoten werden beendet.</translation>
    </message>
    <message>
        <source>It is out of service for part of the apply.</source>
        <translation>Die Ressource ist während des Anwendens zeitweise außer Betrieb.</translation>
    </message>
    <message>
        <source>%1 would have to be replaced, but %2 cannot do without it meanwhile. Give the new one another name.</source>
        <translation>%1 müsste ersetzt werden, ist aber für %2 auch zwischenzeitlich unverzichtbar. Geben Sie dem Ersatz einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 overlaps %2, which has %3 in Azure.</source>
        <translation>%1 überschneidet sich mit %2 (in Azure: %3).</translation>
    </message>
    <message>
        <source>%1 has the destination that %2 has in Azure.</source>
        <translation>%1 hat dasselbe Ziel wie %2 in Azure.</translation>
    </message>
    <message>
        <source>%1 has the priority that %2 has in Azure.</source>
        <translation>%1 hat dieselbe Priorität wie %2 in Azure.</translation>
    </message>
    <message>
        <source>%1 has %2, which is outside the address space that %3 has in Azure.</source>
        <translation>%1 hat %2. Das liegt außerhalb des Adressraums, den %3 in Azure hat.</translation>
    </message>
    <message>
        <source>%1 holds %2. Azure seldom lets a subnet that is in use change its range.</source>
        <translation>%1 enthält %2. Azure lässt nur selten zu, dass ein verwendetes Subnetz seinen Bereich ändert.</translation>
    </message>
    <message>
        <source>%1 joins %2 and %3, whose address spaces overlap in Azure.</source>
        <translation>%1 verbindet %2 und %3, deren Adressräume sich in Azure überschneiden.</translation>
    </message>
    <message>
        <source>%1 leads to %2, which overlaps %3, a peer that %4 has already.</source>
        <translation>%1 führt zu %2. Dieses Netzwerk überschneidet sich mit %3, einem bestehenden Peer von %4.</translation>
    </message>
    <message>
        <source>%1 can never connect: %2 overlaps %3, a peer that %4 has already.</source>
        <translation>%1 kann nie eine Verbindung herstellen: %2 überschneidet sich mit %3, einem bestehenden Peer von %4.</translation>
    </message>
    <message>
        <source>%1 would give up %2, which %3 has in Azure.</source>
        <translation>%1 würde den Bereich %2 aufgeben, den %3 in Azure hat.</translation>
    </message>
    <message>
        <source>%1 would overlap %2, which is its peer or shares a peer with it.</source>
        <translation>%1 würde sich mit %2 überschneiden. Die beiden sind Peers oder haben einen gemeinsamen Peer.</translation>
    </message>
    <message>
        <source>The variable %1 is not set, and %2 needs it.</source>
        <translation>Die Variable %1 ist nicht gesetzt, wird aber von %2 benötigt.</translation>
    </message>
    <message>
        <source>%1 has imported fields that Netloom does not model and will not send: %2.</source>
        <translation>%1 hat importierte Felder, die Netloom nicht abbildet und nicht sendet: %2.</translation>
    </message>
    <message>
        <source>The tag %1 of %2 will not be sent, because it says who owns the resource.</source>
        <translation>Das Tag %1 von %2 wird nicht gesendet, da es den Besitzer der Ressource angibt.</translation>
    </message>
    <message>
        <source>The tags of %1 (additionalTags) will not be put on its network. Give those resources tags of their own.</source>
        <translation>Die Tags von %1 (additionalTags) werden nicht auf das Netzwerk übertragen. Geben Sie diesen Ressourcen eigene Tags.</translation>
    </message>
    <message>
        <source>%1 has an extendedLocation, which an apply cannot send, so the network would be made outside the edge zone. Export the design instead.</source>
        <translation>%1 hat eine extendedLocation, die beim Anwenden nicht gesendet werden kann. Das Netzwerk würde daher außerhalb der Edge-Zone erstellt. Exportieren Sie den Entwurf stattdessen.</translation>
    </message>
    <message>
        <source>The design puts %1 in subscription %2, but subscription %3 was chosen.</source>
        <translation>Der Entwurf sieht %1 im Abonnement %2 vor, ausgewählt wurde aber das Abonnement %3.</translation>
    </message>
    <message>
        <source>%1 is in another subscription: %2.</source>
        <translation>%1 liegt in einem anderen Abonnement: %2.</translation>
    </message>
    <message>
        <source>Whether %1 exists was not checked, because its id is not known.</source>
        <translation>Ob %1 vorhanden ist, wurde nicht geprüft, da die ID unbekannt ist.</translation>
    </message>
    <message>
        <source>An apply leaves these to clusterctl. Export a template to create: %1.</source>
        <translation>Das Anwenden überlässt diese Ressourcen clusterctl. Exportieren Sie eine Vorlage, um sie zu erstellen: %1.</translation>
    </message>
    <message>
        <source>%1 refers to “%2”, which is not in the design.</source>
        <translation>%1 verweist auf „%2“, was im Entwurf fehlt.</translation>
    </message>
    <message>
        <source>%1 names “%2”, which Azure does not know by that name. Give its ARM id in “%3”, or export the design.</source>
        <translation>%1 nennt „%2“, was Azure unter diesem Namen nicht kennt. Geben Sie die ARM-ID in „%3“ an, oder exportieren Sie den Entwurf.</translation>
    </message>
    <message>
        <source>The value of “%1” in %2 cannot be sent to Azure.</source>
        <translation>Der Wert von „%1“ in %2 kann nicht an Azure gesendet werden.</translation>
    </message>
    <message>
        <source>%1 cannot be applied, because what holds it is not in the design.</source>
        <translation>%1 kann nicht angewendet werden, da die übergeordnete Ressource im Entwurf fehlt.</translation>
    </message>
    <message>
        <source>%1 has no valid id: %2</source>
        <translation>%1 hat keine gültige ID: %2</translation>
    </message>
    <message>
        <source>%1 must apply to a resource of the design, or to an ARM id in a subscription.</source>
        <translation>%1 muss für eine Ressource des Entwurfs oder für eine ARM-ID in einem Abonnement gelten.</translation>
    </message>
    <message>
        <source>%1 has no identity.</source>
        <translation>%1 hat keine Identität.</translation>
    </message>
    <message>
        <source>Netloom does not know the role “%1” of %2 by name. Give the id of its definition.</source>
        <translation>Netloom kennt die Rolle „%1“ von %2 nicht mit Namen. Geben Sie die ID ihrer Definition an.</translation>
    </message>
    <message>
        <source>Its identity is a new one.</source>
        <translation>Die zugehörige Identität ist neu.</translation>
    </message>
    <message>
        <source>%1 is not created, because someone has given the identity that role already.</source>
        <translation>%1 wird nicht erstellt, da der Identität diese Rolle bereits zugewiesen wurde.</translation>
    </message>
    <message>
        <source>%1 has %2 in Azure, so the design was checked against the wrong addresses.</source>
        <translation>%1 hat in Azure %2, daher wurde der Entwurf gegen die falschen Adressen geprüft.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted, because of the lock “%2” on %3.</source>
        <translation>%1 kann wegen der Sperre „%2“ auf %3 nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because of the read-only lock “%2” on %3.</source>
        <translation>%1 kann wegen der Schreibschutzsperre „%2“ auf %3 nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The provider %1, which %2 needs, is still being registered.</source>
        <translation>Der Anbieter %1, den %2 benötigt, wird noch registriert.</translation>
    </message>
    <message>
        <source>The provider %1, which %2 needs, is not registered. Run: az provider register --namespace %1 --subscription %3</source>
        <translation>Der Anbieter %1, den %2 benötigt, ist nicht registriert. Führen Sie aus: az provider register --namespace %1 --subscription %3</translation>
    </message>
    <message>
        <source>Whether %1 exists was not checked, because this account may not read it.</source>
        <translation>Ob %1 vorhanden ist, wurde nicht geprüft, da diesem Konto die Leseberechtigung fehlt.</translation>
    </message>
    <message>
        <source>The design takes %1 to exist, but there is no %2.</source>
        <translation>Der Entwurf setzt %1 als vorhanden voraus, aber %2 gibt es nicht.</translation>
    </message>
    <message>
        <source>Management locks were not checked, because they could not be read.</source>
        <translation>Verwaltungssperren wurden nicht geprüft, da sie nicht gelesen werden konnten.</translation>
    </message>
    <message>
        <source>%1 holds the interfaces of %2, and would lose %3. Delete what runs there first: it may be a cluster.</source>
        <translation>%1 enthält die Schnittstellen von %2 und würde %3 verlieren. Löschen Sie zuerst, was dort läuft: Es könnte ein Cluster sein.</translation>
    </message>
    <message>
        <source>%1 cannot be adopted, because an apply does not write it.</source>
        <translation>%1 kann nicht übernommen werden, da diese Ressource beim Anwenden nicht geschrieben wird.</translation>
    </message>
    <message>
        <source>Both halves of a peering must be made anew, and %1 is.</source>
        <translation>Beide Hälften eines Peerings müssen neu erstellt werden, und %1 wird neu erstellt.</translation>
    </message>
    <message>
        <source>%1 is disconnected, because its other half was deleted.</source>
        <translation>%1 ist getrennt, da die andere Hälfte gelöscht wurde.</translation>
    </message>
    <message>
        <source>It takes up the new address space of the remote network.</source>
        <translation>Es übernimmt den neuen Adressraum des Remotenetzwerks.</translation>
    </message>
    <message>
        <source>%1 carries no traffic until the owner of %2 adds the other half, which the design does not draw as its own.</source>
        <translation>%1 überträgt erst Daten, wenn der Besitzer von %2 die andere Hälfte hinzufügt, die der Entwurf nicht als eigene zeichnet.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 erstellt</translation>
    </message>
    <message>
        <source>Creating %1</source>
        <translation>%1 wird erstellt</translation>
    </message>
    <message>
        <source>Prepared %1</source>
        <translation>%1 vorbereitet</translation>
    </message>
    <message>
        <source>Preparing %1</source>
        <translation>%1 wird vorbereitet</translation>
    </message>
    <message>
        <source>Updated %1</source>
        <translation>%1 aktualisiert</translation>
    </message>
    <message>
        <source>Updating %1</source>
        <translation>%1 wird aktualisiert</translation>
    </message>
    <message>
        <source>Released %1</source>
        <translation>%1 freigegeben</translation>
    </message>
    <message>
        <source>Releasing %1</source>
        <translation>%1 wird freigegeben</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>%1 wird gelöscht</translation>
    </message>
    <message>
        <source>Will try %1 again: %2</source>
        <translation>Neuer Versuch für %1 folgt: %2</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 übersprungen: %2</translation>
    </message>
    <message>
        <source>Stopped waiting for %1</source>
        <translation>Warten auf %1 beendet</translation>
    </message>
    <message>
        <source>Changed outside Netloom, and left as it is. Take it into the design:</source>
        <translation>Außerhalb von Netloom geändert und so belassen. So übernehmen Sie es in den Entwurf:</translation>
    </message>
    <message>
        <source>%1: %2 in Azure, %3 in the design</source>
        <translation>%1: %2 in Azure, %3 im Entwurf</translation>
    </message>
    <message>
        <source>Deployment “%1” in the rehearsal subscription, a simulation. Nothing reaches Azure.</source>
        <translation>Bereitstellung „%1“ im Probeabonnement, einer Simulation. Nichts davon erreicht Azure.</translation>
    </message>
    <message>
        <source>Deployment “%1” in subscription %2 at %3.</source>
        <translation>Bereitstellung „%1“ im Abonnement %2 bei %3.</translation>
    </message>
    <message>
        <source>Deployment “%1” in subscription “%2” (%3) at %4.</source>
        <translation>Bereitstellung „%1“ im Abonnement „%2“ (%3) bei %4.</translation>
    </message>
    <message>
        <source>Nothing to destroy.</source>
        <translation>Nichts abzubauen.</translation>
    </message>
    <message>
        <source>No changes. The subscription matches the design.</source>
        <translation>Keine Änderungen. Das Abonnement entspricht dem Entwurf.</translation>
    </message>
    <message>
        <source>%1 to delete, %2 to release.</source>
        <translation>%1 zu löschen, %2 freizugeben.</translation>
    </message>
    <message>
        <source>%1 to create, %2 to update, %3 to replace, %4 to delete.</source>
        <translation>%1 zu erstellen, %2 zu aktualisieren, %3 zu ersetzen, %4 zu löschen.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1: %2 -&gt; %3 (forces replacement)</source>
        <translation>%1: %2 -&gt; %3 (erzwingt Ersetzung)</translation>
    </message>
    <message>
        <source>%1: %2 -&gt; %3</source>
        <translation>%1: %2 -&gt; %3</translation>
    </message>
    <message>
        <source>The design has %1 twice.</source>
        <translation>Der Entwurf enthält %1 zweimal.</translation>
    </message>
    <message>
        <source>%1 is managed by %2, which would undo any change. It cannot be adopted: change it through %2, or mark it as existing.</source>
        <translation>%1 wird von %2 verwaltet, wodurch jede Änderung zurückgesetzt würde. Eine Übernahme ist nicht möglich: Ändern Sie die Ressource über %2, oder markieren Sie sie als vorhanden.</translation>
    </message>
    <message>
        <source>%1 exists already, and belongs to another deployment.</source>
        <translation>%1 ist bereits vorhanden und gehört zu einer anderen Bereitstellung.</translation>
    </message>
    <message>
        <source>%1 exists already, and this design did not create it.</source>
        <translation>%1 ist bereits vorhanden und wurde nicht von diesem Entwurf erstellt.</translation>
    </message>
    <message>
        <source>The record says that this design created %1, but the ownership tag of %2 is gone. If it is still the same resource, putting the tag %3=%4 back restores ownership.</source>
        <translation>Laut Statusdatei hat dieser Entwurf %1 erstellt, aber das Besitztag von %2 fehlt. Ist es noch dieselbe Ressource, stellt das Tag %3=%4 den Besitz wieder her.</translation>
    </message>
    <message>
        <source>It is adopted: Netloom will keep it as designed, and never delete it.</source>
        <translation>Die Ressource wird übernommen: Netloom hält sie auf dem Stand des Entwurfs und löscht sie nie.</translation>
    </message>
    <message>
        <source>Its last operation did not succeed, so it is written again.</source>
        <translation>Der letzte Vorgang war nicht erfolgreich, daher wird die Ressource erneut geschrieben.</translation>
    </message>
    <message>
        <source>Azure is deleting %1. Plan again when it has gone.</source>
        <translation>Azure löscht gerade %1. Planen Sie danach erneut.</translation>
    </message>
    <message>
        <source>Azure is still working on %1.</source>
        <translation>Azure arbeitet noch an %1.</translation>
    </message>
    <message>
        <source>%1 is left alone, because this deployment&apos;s tag is gone.</source>
        <translation>%1 bleibt unberührt, da das Tag dieser Bereitstellung fehlt.</translation>
    </message>
    <message>
        <source>It is released: it stays in Azure, and is no longer this design&apos;s.</source>
        <translation>Die Ressource wird freigegeben: Sie bleibt in Azure und gehört nicht mehr zu diesem Entwurf.</translation>
    </message>
    <message>
        <source>Rename what exists already, mark it as existing, or take it over with: %1</source>
        <translation>Benennen Sie bereits Vorhandenes um, markieren Sie es als vorhanden, oder übernehmen Sie es mit: %1</translation>
    </message>
    <message>
        <source>a few seconds left</source>
        <translation>noch wenige Sekunden</translation>
    </message>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>noch etwa %n Sekunde</numerusform>
            <numerusform>noch etwa %n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>noch etwa %n Minute</numerusform>
            <numerusform>noch etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>It should take less than a minute.</source>
        <translation>Es sollte weniger als eine Minute dauern.</translation>
    </message>
    <message numerus="yes">
        <source>It should take about %n minute(s).</source>
        <translation>
            <numerusform>Es sollte etwa %n Minute dauern.</numerusform>
            <numerusform>Es sollte etwa %n Minuten dauern.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deployment in the record lacks its id or its resources.</source>
        <translation>Einer Bereitstellung in der Statusdatei fehlen die ID oder die Ressourcen.</translation>
    </message>
    <message>
        <source>The record lists “%1”, which is not the id of a resource that Netloom knows.</source>
        <translation>Die Statusdatei nennt „%1“. Das ist keine ID einer Ressource, die Netloom kennt.</translation>
    </message>
    <message>
        <source>The record of what was applied is damaged: %1.</source>
        <translation>Die Statusdatei ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>The record was written by a newer version of Netloom.</source>
        <translation>Die Statusdatei stammt von einer neueren Netloom-Version.</translation>
    </message>
    <message>
        <source>The file is not a record of what Netloom applied.</source>
        <translation>Die Datei ist keine Statusdatei von Netloom.</translation>
    </message>
    <message>
        <source>It trades places with another, so one of them must be deleted first.</source>
        <translation>Die Ressource tauscht den Platz mit einer anderen, daher muss eine der beiden zuerst gelöscht werden.</translation>
    </message>
    <message>
        <source>It is part of %1, which is replaced.</source>
        <translation>Die Ressource ist Teil von %1, und %1 wird ersetzt.</translation>
    </message>
    <message>
        <source>It depends on %1, which is replaced.</source>
        <translation>Die Ressource hängt von %1 ab, und %1 wird ersetzt.</translation>
    </message>
    <message>
        <source>DNS records that the design did not make</source>
        <translation>nicht vom Entwurf erstellte DNS-Einträge</translation>
    </message>
    <message>
        <source>%1 stays, because it holds or serves %2.</source>
        <translation>%1 bleibt bestehen, denn die Ressource enthält oder versorgt %2.</translation>
    </message>
    <message>
        <source>%1 is no longer in the design, but stays, because it holds or serves %2.</source>
        <translation>%1 ist nicht mehr im Entwurf, bleibt aber bestehen, denn die Ressource enthält oder versorgt %2.</translation>
    </message>
    <message>
        <source>%1 holds the interfaces of %2. Delete that first: a cluster may be running there.</source>
        <translation>%1 enthält die Schnittstellen von %2. Löschen Sie dies zuerst: Dort könnte ein Cluster laufen.</translation>
    </message>
    <message>
        <source>%1 would have to be replaced, but it was adopted, and Netloom deletes only what it created.</source>
        <translation>%1 müsste ersetzt werden, wurde aber übernommen, und Netloom löscht nur, was es selbst erstellt hat.</translation>
    </message>
    <message>
        <source>%1 would have to be replaced, but a cluster cannot be without a system pool. Give the new pool another name.</source>
        <translation>%1 müsste ersetzt werden, aber ein Cluster kommt nicht ohne Systempool aus. Geben Sie dem neuen Pool einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 would have to be replaced, but it holds or serves %2, which Netloom may not delete.</source>
        <translation>%1 müsste ersetzt werden, enthält oder versorgt aber %2, was Netloom nicht löschen darf.</translation>
    </message>
    <message>
        <source>It is without %1 until that has been made anew.</source>
        <translation>Bis zur Neuerstellung fehlt der Ressource %1.</translation>
    </message>
    <message>
        <source>Cannot remove the rehearsal subscription&apos;s folder.</source>
        <translation>Der Ordner des Probeabonnements kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>If you mean another deployment, name it with --deployment. If you mean this one, add: %1</source>
        <translation>Wenn Sie eine andere Bereitstellung meinen, geben Sie sie mit --deployment an. Wenn Sie diese meinen, ergänzen Sie: %1</translation>
    </message>
    <message>
        <source>Deployment “%1” was applied with %2 set to “%3”, and now it is “%4”.</source>
        <translation>Die Bereitstellung „%1“ wurde mit dem Wert „%3“ für %2 angewendet, jetzt lautet er „%4“.</translation>
    </message>
    <message>
        <source>This would destroy what the earlier values created.</source>
        <translation>Dies würde abbauen, was mit den früheren Werten erstellt wurde.</translation>
    </message>
    <message>
        <source>Applying that would delete what the earlier values created.</source>
        <translation>Das Anwenden würde löschen, was mit den früheren Werten erstellt wurde.</translation>
    </message>
    <message>
        <source>Deployment “%1” was applied without %2, and now it is “%3”.</source>
        <translation>Die Bereitstellung „%1“ wurde ohne %2 angewendet, jetzt lautet der Wert „%3“.</translation>
    </message>
    <message>
        <source>This would delete %1, which it created then.</source>
        <translation>Dies würde löschen, was damals erstellt wurde: %1.</translation>
    </message>
    <message>
        <source>“%1” of %2 was not taken, because it is not clear which “%3” Azure has there.</source>
        <translation>„%1“ von %2 wurde nicht übernommen, da unklar ist, welchen Wert für „%3“ Azure dort hat.</translation>
    </message>
    <message>
        <source>“%1” of %2 was not taken, because it holds a placeholder. Change the variable instead.</source>
        <translation>„%1“ von %2 wurde nicht übernommen, da das Feld einen Platzhalter enthält. Ändern Sie stattdessen die Variable.</translation>
    </message>
    <message>
        <source>Not drawn, as this account may not read it: %1</source>
        <translation>Nicht gezeichnet, da diesem Konto die Leseberechtigung fehlt: %1</translation>
    </message>
    <message>
        <source>Not drawn, as Netloom does not model %1: %2.</source>
        <translation>Nicht gezeichnet, da Netloom %1 nicht abbildet: %2.</translation>
    </message>
    <message>
        <source>Not drawn, as Kubernetes keeps it in %1: %2.</source>
        <translation>Nicht gezeichnet, da von Kubernetes in %1 verwaltet: %2.</translation>
    </message>
    <message>
        <source>Drawn as existing, as %1 manages it: %2.</source>
        <translation>Als vorhanden gezeichnet, da von %1 verwaltet: %2.</translation>
    </message>
    <message>
        <source>A Netloom design has applied this already, and would lose it to an adoption: %1.</source>
        <translation>Ein Netloom-Entwurf hat dies bereits angewendet und würde es durch eine Übernahme verlieren: %1.</translation>
    </message>
    <message>
        <source>Manifests have no place for %1. Save this as a design file instead.</source>
        <translation>Manifeste bieten keinen Platz für %1. Speichern Sie dies stattdessen als Entwurfsdatei.</translation>
    </message>
    <message>
        <source>%1 would need templates of its own in the ClusterClass. Add those by hand.</source>
        <translation>%1 bräuchte eigene Vorlagen in der ClusterClass. Fügen Sie diese von Hand hinzu.</translation>
    </message>
    <message>
        <source>These manifests cannot hold that “%1” for %2. Save this as a design file instead.</source>
        <translation>Diese Manifeste können diesen Wert von „%1“ für %2 nicht aufnehmen. Speichern Sie dies stattdessen als Entwurfsdatei.</translation>
    </message>
    <message>
        <source>A design file starts with its format version: “netloom: %1”.</source>
        <translation>Eine Entwurfsdatei beginnt mit ihrer Formatversion: „netloom: %1“.</translation>
    </message>
    <message>
        <source>This design is in format %1, from a newer Netloom. This one reads up to format %2.</source>
        <translation>Dieser Entwurf hat das Format %1 einer neueren Netloom-Version. Diese Version liest Formate bis %2.</translation>
    </message>
    <message>
        <source>A design file holds one document, and this is a second.</source>
        <translation>Eine Entwurfsdatei enthält ein einziges Dokument, und dies ist ein zweites.</translation>
    </message>
    <message>
        <source>“%1” must be a list, with a dash before each item.</source>
        <translation>„%1“ muss eine Liste sein, mit einem Strich vor jedem Eintrag.</translation>
    </message>
    <message>
        <source>“%1” must hold lines of the form “name: value”.</source>
        <translation>„%1“ muss Zeilen der Form „Name: Wert“ enthalten.</translation>
    </message>
    <message>
        <source>“%1” must be a single value.</source>
        <translation>„%1“ muss ein einzelner Wert sein.</translation>
    </message>
    <message>
        <source>A design file has no “%1”.</source>
        <translation>Eine Entwurfsdatei kennt „%1“ nicht.</translation>
    </message>
    <message>
        <source>A design file has no “%1”. Did you mean “%2”?</source>
        <translation>Eine Entwurfsdatei kennt „%1“ nicht. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Each item of “%1” must have a “name:” and other fields.</source>
        <translation>Jeder Eintrag von „%1“ muss „name:“ und weitere Felder haben.</translation>
    </message>
    <message>
        <source>A position is two whole numbers below a million, such as [40, 120].</source>
        <translation>Eine Position besteht aus zwei ganzen Zahlen unter einer Million, etwa [40, 120].</translation>
    </message>
    <message>
        <source>A capz template needs a kubeadm cluster. For an AKS cluster, export to aks-aso or aks.</source>
        <translation>Eine capz-Vorlage benötigt einen kubeadm-Cluster. Exportieren Sie einen AKS-Cluster nach aks-aso oder aks.</translation>
    </message>
    <message>
        <source>A capz template needs a kubeadm cluster to create. For a network alone, export to aso.</source>
        <translation>Eine capz-Vorlage benötigt einen zu erstellenden kubeadm-Cluster. Exportieren Sie ein Netzwerk ohne Cluster nach aso.</translation>
    </message>
    <message>
        <source>This template needs an AKS cluster. For a kubeadm cluster, export to capz.</source>
        <translation>Diese Vorlage benötigt einen AKS-Cluster. Exportieren Sie einen kubeadm-Cluster nach capz.</translation>
    </message>
    <message>
        <source>This template needs an AKS cluster to create. For a network alone, export to aso.</source>
        <translation>Diese Vorlage benötigt einen zu erstellenden AKS-Cluster. Exportieren Sie ein Netzwerk ohne Cluster nach aso.</translation>
    </message>
    <message>
        <source>A template holds one cluster. Choose one of: %1.</source>
        <translation>Eine Vorlage enthält genau einen Cluster. Zur Auswahl stehen: %1.</translation>
    </message>
    <message>
        <source>%1 was read from a ClusterClass or a patch, which only its patches or its base make whole. Export the objects that those give, or export its network to aso.</source>
        <translation>%1 wurde aus einer ClusterClass oder einem Patch gelesen und wird erst durch die Patches bzw. die Basis vollständig. Exportieren Sie die daraus entstehenden Objekte, oder exportieren Sie das Netzwerk nach aso.</translation>
    </message>
    <message>
        <source>%1 has no node pool, and AKS cannot create a cluster without one.</source>
        <translation>%1 hat keinen Knotenpool, und ohne einen solchen kann AKS keinen Cluster erstellen.</translation>
    </message>
    <message>
        <source>Plain ASO objects</source>
        <translation>Reine ASO-Objekte</translation>
    </message>
    <message>
        <source>For kubectl or GitOps, on a cluster that runs Azure Service Operator.</source>
        <translation>Für kubectl oder GitOps, auf einem Cluster mit Azure Service Operator.</translation>
    </message>
    <message>
        <source>AKS template for clusterctl</source>
        <translation>AKS-Vorlage für clusterctl</translation>
    </message>
    <message>
        <source>One AKS cluster with its network, in CAPZ&apos;s AzureASOManaged kinds.</source>
        <translation>Ein AKS-Cluster mit seinem Netzwerk, in den AzureASOManaged-Arten von CAPZ.</translation>
    </message>
    <message>
        <source>AKS template, older API</source>
        <translation>AKS-Vorlage, ältere API</translation>
    </message>
    <message>
        <source>One AKS cluster with its vnet and subnet, as CAPZ&apos;s AzureManagedControlPlane.</source>
        <translation>Ein AKS-Cluster mit VNet und Subnetz, als AzureManagedControlPlane von CAPZ.</translation>
    </message>
    <message>
        <source>Kubeadm template for clusterctl</source>
        <translation>Kubeadm-Vorlage für clusterctl</translation>
    </message>
    <message>
        <source>One self-managed cluster with its network, as CAPZ&apos;s AzureCluster.</source>
        <translation>Ein selbstverwalteter Cluster mit seinem Netzwerk, als AzureCluster von CAPZ.</translation>
    </message>
    <message>
        <source>Diagram for the web</source>
        <translation>Diagramm fürs Web</translation>
    </message>
    <message>
        <source>Sharp at any size, with text that can be searched. For a wiki or a README.</source>
        <translation>In jeder Größe scharf, mit durchsuchbarem Text. Für ein Wiki oder eine README.</translation>
    </message>
    <message>
        <source>Diagram as an image</source>
        <translation>Diagramm als Bild</translation>
    </message>
    <message>
        <source>Pixels, for slides, tickets and chats.</source>
        <translation>Pixel, für Folien, Tickets und Chats.</translation>
    </message>
    <message>
        <source>Diagram for print</source>
        <translation>Diagramm zum Drucken</translation>
    </message>
    <message>
        <source>One page of the diagram&apos;s size, which carries its fonts.</source>
        <translation>Eine Seite in der Größe des Diagramms, mit eingebetteten Schriften.</translation>
    </message>
    <message>
        <source>Address plan</source>
        <translation>Adressplan</translation>
    </message>
    <message>
        <source>Every range with what is used, free and needed, for a spreadsheet.</source>
        <translation>Alle Bereiche mit belegten, freien und benötigten Adressen, für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>The network must exist already. This file only refers to it, so ASO never adopts it.</source>
        <translation>Das Netzwerk muss bereits vorhanden sein. Diese Datei verweist nur darauf, daher übernimmt ASO es nie.</translation>
    </message>
    <message>
        <source>%1 refers to %2 in another namespace, which ASO cannot follow. Give them one namespace, or use the ARM id.</source>
        <translation>%1 verweist auf %2 in einem anderen Namespace, wohin ASO nicht folgen kann. Geben Sie beiden denselben Namespace, oder verwenden Sie die ARM-ID.</translation>
    </message>
    <message>
        <source>ASO cannot create %1 itself. Export that to capz with --network existing.</source>
        <translation>ASO kann %1 nicht selbst erstellen. Exportieren Sie dies mit --network existing nach capz.</translation>
    </message>
    <message>
        <source>Plain ASO has no place for Cluster API&apos;s objects: %1.</source>
        <translation>Reines ASO bietet keinen Platz für die Objekte von Cluster API: %1.</translation>
    </message>
    <message>
        <source>Azure Service Operator objects, exported by Netloom.</source>
        <translation>Objekte für Azure Service Operator, exportiert von Netloom.</translation>
    </message>
    <message>
        <source>The design leaves ASO nothing to create.</source>
        <translation>Der Entwurf enthält nichts, was ASO erstellen könnte.</translation>
    </message>
    <message>
        <source>Left out the AzureClusterIdentity, as these kinds sign in with ASO&apos;s credential Secret.</source>
        <translation>Die AzureClusterIdentity wurde ausgelassen, da sich diese Arten mit dem Anmelde-Secret von ASO anmelden.</translation>
    </message>
    <message>
        <source>A clusterctl template for an AKS cluster, exported by Netloom.</source>
        <translation>Eine clusterctl-Vorlage für einen AKS-Cluster, exportiert von Netloom.</translation>
    </message>
    <message>
        <source>These must exist first:</source>
        <translation>Folgendes muss vorher vorhanden sein:</translation>
    </message>
    <message>
        <source>A stock CAPZ lacks some of these kinds. Before clusterctl init or upgrade, set:</source>
        <translation>Einem unveränderten CAPZ fehlen einige dieser Arten. Setzen Sie vor clusterctl init oder upgrade:</translation>
    </message>
    <message>
        <source>A stock CAPZ has all these kinds, so ADDITIONAL_ASO_CRDS needs no value.</source>
        <translation>Ein unverändertes CAPZ kennt alle diese Arten, daher benötigt ADDITIONAL_ASO_CRDS keinen Wert.</translation>
    </message>
    <message>
        <source>Give these variables values:</source>
        <translation>Geben Sie diesen Variablen Werte:</translation>
    </message>
    <message>
        <source>To send it to the management cluster, run:</source>
        <translation>Führen Sie zum Senden an den Verwaltungscluster Folgendes aus:</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n network resource(s) that this cluster does not use alone. An apply creates the whole network.</source>
        <translation>
            <numerusform>%n Netzwerkressource ausgelassen, die dieser Cluster nicht allein nutzt. Das Anwenden erstellt das gesamte Netzwerk.</numerusform>
            <numerusform>%n Netzwerkressourcen ausgelassen, die dieser Cluster nicht allein nutzt. Das Anwenden erstellt das gesamte Netzwerk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n imported object(s) that this cluster does not own alone.</source>
        <translation>
            <numerusform>%n importiertes Objekt ausgelassen, das diesem Cluster nicht allein gehört.</numerusform>
            <numerusform>%n importierte Objekte ausgelassen, die diesem Cluster nicht allein gehören.</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 needs an “apiVersion” with its group and version.</source>
        <translation>Dieses %1-Objekt benötigt eine „apiVersion“ mit Gruppe und Version.</translation>
    </message>
    <message>
        <source>This object has no “kind”.</source>
        <translation>Diesem Objekt fehlt „kind“.</translation>
    </message>
    <message>
        <source>This %1 has no “metadata.name”.</source>
        <translation>Diesem %1-Objekt fehlt „metadata.name“.</translation>
    </message>
    <message>
        <source>ASO has no kind “%1”. Did you mean “%2”?</source>
        <translation>ASO kennt die Art „%1“ nicht. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The Secret “%1” stays in %2: Netloom copies no secret into a design or an export.</source>
        <translation>Das Secret „%1“ bleibt in %2: Netloom kopiert keine Geheimnisse in Entwürfe oder Exporte.</translation>
    </message>
    <message>
        <source>Found neither a Netloom design, which starts with “netloom: 1”, nor a Kubernetes object.</source>
        <translation>Es wurde weder ein Netloom-Entwurf, der mit „netloom: 1“ beginnt, noch ein Kubernetes-Objekt gefunden.</translation>
    </message>
    <message>
        <source>CAPZ creates %1 along with what is left, so it cannot be deleted alone.</source>
        <translation>CAPZ erstellt %1 zusammen mit dem Übrigen, daher lässt sich diese Ressource nicht einzeln löschen.</translation>
    </message>
    <message>
        <source>These CAPZ objects cannot hold that “%1” for %2.</source>
        <translation>Diese CAPZ-Objekte können diesen Wert von „%1“ für %2 nicht aufnehmen.</translation>
    </message>
    <message>
        <source>These CAPZ objects have no place for %1.</source>
        <translation>Diese CAPZ-Objekte bieten keinen Platz für %1.</translation>
    </message>
    <message>
        <source>%1 The target aks-aso can: import this to a design file, and export that.</source>
        <translation>%1 Mit dem Ziel aks-aso geht es: Importieren Sie dies in eine Entwurfsdatei, und exportieren Sie diese.</translation>
    </message>
    <message>
        <source>%1 A design file can: import this to one.</source>
        <translation>%1 Mit einer Entwurfsdatei geht es: Importieren Sie dies in eine solche.</translation>
    </message>
    <message>
        <source>%1 The target aso can: import this to a design file, export or apply its network, and export the cluster with an existing network.</source>
        <translation>%1 Mit dem Ziel aso geht es: Importieren Sie dies in eine Entwurfsdatei, exportieren Sie deren Netzwerk oder wenden Sie es an, und exportieren Sie den Cluster mit vorhandenem Netzwerk.</translation>
    </message>
    <message>
        <source>“%1” is not an address range. Write one as 10.1.0.0/16 or as 10.1.0.0 - 10.1.255.255.</source>
        <translation>„%1“ ist kein Adressbereich. Schreiben Sie ihn als 10.1.0.0/16 oder als 10.1.0.0 - 10.1.255.255.</translation>
    </message>
    <message>
        <source>The range %1 ends before it starts.</source>
        <translation>Der Bereich %1 endet vor seinem Anfang.</translation>
    </message>
    <message>
        <source>%1 looks like the start of a range. Add its length, mask or last address.</source>
        <translation>%1 sieht wie der Anfang eines Bereichs aus. Ergänzen Sie Länge, Maske oder letzte Adresse.</translation>
    </message>
    <message>
        <source>“%1” is not a prefix length or mask for %2.</source>
        <translation>„%1“ ist keine Präfixlänge oder Maske für %2.</translation>
    </message>
    <message>
        <source>%1 is not the start of a range. Did you mean %2?</source>
        <translation>%1 ist nicht der Anfang eines Bereichs. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>This is a design file, which cannot be opened together with other files.</source>
        <translation>Dies ist eine Entwurfsdatei, die nicht zusammen mit anderen Dateien geöffnet werden kann.</translation>
    </message>
    <message>
        <source>No column holds address ranges, such as 10.1.0.0/16.</source>
        <translation>Keine Spalte enthält Adressbereiche wie 10.1.0.0/16.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the sheet as “CSV UTF-8”.</source>
        <translation>Dies ist kein UTF-8-Text. Speichern Sie die Tabelle als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>A quote is opened here and never closed.</source>
        <translation>Hier wird ein Anführungszeichen geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>AzureManagedControlPlane always has a vnet of its own. It gets the ranges that AKS would have chosen.</source>
        <translation>AzureManagedControlPlane hat immer ein eigenes VNet. Es erhält die Bereiche, die AKS gewählt hätte.</translation>
    </message>
    <message>
        <source>ASO takes the subscription from its credential, which must be for %1.</source>
        <translation>ASO entnimmt das Abonnement seinen Anmeldeinformationen, die für %1 gelten müssen.</translation>
    </message>
    <message>
        <source>The cluster names no network plugin. It gets AKS&apos;s default, Azure CNI Overlay, and not CAPZ&apos;s.</source>
        <translation>Der Cluster nennt kein Netzwerk-Plug-In. Er erhält den Standard von AKS, Azure CNI Overlay, und nicht den von CAPZ.</translation>
    </message>
    <message>
        <source>%1 stays in %2, as Netloom cannot convert it.</source>
        <translation>%1 bleibt in %2, da Netloom das Objekt nicht konvertieren kann.</translation>
    </message>
    <message>
        <source>Cluster API %1 has no place for these fields of %2: %3.</source>
        <translation>Cluster API %1 bietet keinen Platz für diese Felder von %2: %3.</translation>
    </message>
    <message>
        <source>“%1” of %2 cannot be written in Cluster API %3. Change it, or export in the other version.</source>
        <translation>„%1“ von %2 lässt sich in Cluster API %3 nicht ausdrücken. Ändern Sie den Wert, oder exportieren Sie in der anderen Version.</translation>
    </message>
    <message>
        <source>The %1 would be called “%2”, and a Kubernetes name has only lower-case letters, digits, “-” and “.”. Rename the cluster or its group of workers.</source>
        <translation>Das %1-Objekt hieße „%2“, aber ein Kubernetes-Name enthält nur Kleinbuchstaben, Ziffern, „-“ und „.“. Benennen Sie den Cluster oder seine Workergruppe um.</translation>
    </message>
    <message>
        <source>%1 was imported without these objects, so they are Netloom&apos;s own: %2.</source>
        <translation>%1 wurde ohne diese Objekte importiert, daher stammen sie von Netloom: %2.</translation>
    </message>
    <message>
        <source>the “%1” of %2</source>
        <translation>„%1“ von %2</translation>
    </message>
    <message>
        <source>%1 has no place for %2.</source>
        <translation>%1 bietet keinen Platz für %2.</translation>
    </message>
    <message>
        <source>%1 The target aks-aso can express this.</source>
        <translation>%1 Das Ziel aks-aso kann dies ausdrücken.</translation>
    </message>
    <message>
        <source>The AzureClusterIdentity %1, in the management cluster</source>
        <translation>Die AzureClusterIdentity %1 im Verwaltungscluster</translation>
    </message>
    <message>
        <source>A clusterctl template for a kubeadm cluster, exported by Netloom.</source>
        <translation>Eine clusterctl-Vorlage für einen kubeadm-Cluster, exportiert von Netloom.</translation>
    </message>
    <message>
        <source>The cloud provider signs in as the managed identity CLOUD_PROVIDER_IDENTITY_NAME in the group CLOUD_PROVIDER_IDENTITY_GROUP. It must exist, and be a Contributor to the cluster&apos;s and the vnet&apos;s groups.</source>
        <translation>Der Cloudanbieter meldet sich als verwaltete Identität CLOUD_PROVIDER_IDENTITY_NAME in der Gruppe CLOUD_PROVIDER_IDENTITY_GROUP an. Sie muss vorhanden sein und in den Gruppen des Clusters und des VNets die Rolle Contributor haben.</translation>
    </message>
    <message>
        <source>Nodes become ready once you have installed a CNI and cloud-provider-azure.</source>
        <translation>Die Knoten werden bereit, sobald Sie ein CNI und cloud-provider-azure installiert haben.</translation>
    </message>
    <message>
        <source>%1 is an ASO object of its own, which CAPZ only reads.</source>
        <translation>%1 ist ein eigenes ASO-Objekt, das CAPZ nur liest.</translation>
    </message>
    <message>
        <source>%1 is in no subnet, so there is no network to refer to. Export it with --network create.</source>
        <translation>%1 liegt in keinem Subnetz, daher gibt es kein Netzwerk, auf das verwiesen werden kann. Exportieren Sie mit --network create.</translation>
    </message>
    <message>
        <source>This export has no place for what %1 kept from its %2: %3.</source>
        <translation>Dieser Export bietet keinen Platz für das, was %1 aus %2 beibehalten hat: %3.</translation>
    </message>
    <message>
        <source>CAPZ has one set of tags for all that it creates, so those of %1 go to additionalTags.</source>
        <translation>CAPZ hat einen einzigen Satz Tags für alles, was es erstellt. Die Tags von %1 kommen daher in additionalTags.</translation>
    </message>
    <message>
        <source>Another cluster also uses %1. Create it first, or CAPZ will delete it along with this cluster.</source>
        <translation>Auch ein anderer Cluster verwendet %1. Erstellen Sie die Ressource vorher, sonst löscht CAPZ sie mit diesem Cluster.</translation>
    </message>
    <message>
        <source>%1 gets the value “%2” for its tag “%3”.</source>
        <translation>%1 erhält für das Tag „%3“ den Wert „%2“.</translation>
    </message>
    <message>
        <source>CAPZ names peerings itself, so %1 becomes %2-To-%3.</source>
        <translation>CAPZ benennt Peerings selbst, daher wird %1 zu %2-To-%3.</translation>
    </message>
    <message>
        <source>CAPZ ignores service endpoints on a subnet that exists, so those of %1 are left to whoever creates it.</source>
        <translation>CAPZ ignoriert Dienstendpunkte in einem vorhandenen Subnetz. Für die von %1 muss daher sorgen, wer es erstellt.</translation>
    </message>
    <message>
        <source>A way in to the control plane&apos;s subnet on TCP port %1</source>
        <translation>Ein Zugang zum Subnetz der Steuerungsebene auf TCP-Port %1</translation>
    </message>
    <message>
        <source>A way out to the internet from each node subnet</source>
        <translation>Ein Weg ins Internet aus jedem Knotensubnetz</translation>
    </message>
    <message>
        <source>CAPZ links the API server&apos;s private DNS zone only to the peers that it creates. Link it to the management cluster&apos;s vnet yourself.</source>
        <translation>CAPZ verknüpft die private DNS-Zone des API-Servers nur mit den Peers, die es erstellt. Verknüpfen Sie sie selbst mit dem VNet des Verwaltungsclusters.</translation>
    </message>
    <message>
        <source>The cloud provider writes to the security group and the route table of %1. Name both, or it looks for CAPZ&apos;s default names.</source>
        <translation>Der Cloudanbieter schreibt in die Sicherheitsgruppe und die Routingtabelle von %1. Geben Sie beide an, sonst sucht er nach den Standardnamen von CAPZ.</translation>
    </message>
    <message>
        <source>Another cluster also uses %1, and CAPZ would delete it along with this one.</source>
        <translation>Auch ein anderer Cluster verwendet %1, und CAPZ würde die Ressource mit diesem Cluster löschen.</translation>
    </message>
    <message>
        <source>This template states the ranges of one vnet and its subnets. Draw all those of %1 in one vnet and in resource groups, as existing if they are someone else&apos;s.</source>
        <translation>Diese Vorlage gibt die Bereiche eines VNets und seiner Subnetze an. Zeichnen Sie alle von %1 in einem VNet und in Ressourcengruppen, und zwar als vorhanden, wenn sie anderen gehören.</translation>
    </message>
    <message>
        <source>CAPZ looks for %1 in the subscription of %2, and it is in another.</source>
        <translation>CAPZ sucht %1 im Abonnement von %2, die Ressource liegt aber in einem anderen.</translation>
    </message>
    <message>
        <source>CAPZ and the cloud provider look for %1 in the resource group of %2. Move it there.</source>
        <translation>CAPZ und der Cloudanbieter suchen %1 in der Ressourcengruppe von %2. Verschieben Sie die Ressource dorthin.</translation>
    </message>
    <message>
        <source>CAPZ writes and deletes both halves of %1, and the half in %2 is not this cluster&apos;s to write.</source>
        <translation>CAPZ schreibt und löscht beide Hälften von %1, aber die Hälfte in %2 darf dieser Cluster nicht schreiben.</translation>
    </message>
    <message>
        <source>CAPZ peers only within one subscription, and %1 leads out of it.</source>
        <translation>CAPZ erstellt Peerings nur innerhalb eines Abonnements, und %1 führt aus diesem hinaus.</translation>
    </message>
    <message>
        <source>Left out %1, as the template of %2 creates both its halves.</source>
        <translation>%1 wurde ausgelassen, da die Vorlage von %2 beide Hälften erstellt.</translation>
    </message>
    <message>
        <source>%1 is not this cluster&apos;s to create, and in a vnet of its own CAPZ would take it over.</source>
        <translation>%1 darf dieser Cluster nicht erstellen, und in einem eigenen VNet würde CAPZ die Ressource übernehmen.</translation>
    </message>
    <message>
        <source>CAPZ creates a NAT gateway only for a node subnet that it creates, which leaves out %1.</source>
        <translation>CAPZ erstellt ein NAT-Gateway nur für ein selbst erstelltes Knotensubnetz, wodurch %1 entfällt.</translation>
    </message>
    <message>
        <source>%1 exists already, and in such a vnet CAPZ does not create %2.</source>
        <translation>%1 ist bereits vorhanden, und in einem solchen VNet erstellt CAPZ %2 nicht.</translation>
    </message>
    <message>
        <source>%1 Apply the network, or export it to aso, and then export the cluster with --network existing.</source>
        <translation>%1 Wenden Sie das Netzwerk an, oder exportieren Sie es nach aso, und exportieren Sie dann den Cluster mit --network existing.</translation>
    </message>
    <message>
        <source>What it is called in this design.</source>
        <translation>Der Name in diesem Entwurf.</translation>
    </message>
    <message>
        <source>Sticky note</source>
        <extracomment>A sticky note on the canvas.</extracomment>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A remark on the canvas, for those who read the design.</source>
        <translation>Eine Anmerkung auf der Zeichenfläche für alle, die den Entwurf lesen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>What the note says.</source>
        <translation>Der Inhalt der Notiz.</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Erwartung</translation>
    </message>
    <message>
        <source>Traffic that must arrive, or must never arrive. Every check traces it.</source>
        <translation>Datenverkehr, der ankommen muss oder nie ankommen darf. Jede Prüfung verfolgt ihn.</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The start of a trace.</extracomment>
        <translation>Von</translation>
    </message>
    <message>
        <source>The end that opens the connection.</source>
        <translation>Die Seite, die die Verbindung aufbaut.</translation>
    </message>
    <message>
        <source>Must</source>
        <extracomment>Followed by &quot;reach&quot; or &quot;never-reach&quot;.</extracomment>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Whether all of the traffic must arrive, or none of it may.</source>
        <translation>Ob der gesamte Datenverkehr ankommen muss oder nichts davon ankommen darf.</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>The destination of a trace.</extracomment>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The protocol of the traffic.</source>
        <translation>Das Protokoll des Datenverkehrs.</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Destination ports and ranges of them. If empty, every port.</source>
        <translation>Zielports und Portbereiche. Wenn leer, alle Ports.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Why it matters.</source>
        <translation>Warum es darauf ankommt.</translation>
    </message>
    <message>
        <source>IP version</source>
        <translation>IP-Version</translation>
    </message>
    <message>
        <source>The family of addresses.</source>
        <translation>Die Adressfamilie.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Global is for load balancers that span regions.</source>
        <translation>Global ist für regionsübergreifende Load Balancer gedacht.</translation>
    </message>
    <message>
        <source>Public IP</source>
        <translation>Öffentliche IP</translation>
    </message>
    <message>
        <source>An internet address for a NAT gateway or a bastion.</source>
        <translation>Eine Internetadresse für ein NAT-Gateway oder eine Bastion.</translation>
    </message>
    <message>
        <source>SKU</source>
        <translation>SKU</translation>
    </message>
    <message>
        <source>Basic is retired. StandardV2 is for StandardV2 NAT gateways.</source>
        <translation>Basic wurde eingestellt. StandardV2 ist für StandardV2-NAT-Gateways gedacht.</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>Zuweisung</translation>
    </message>
    <message>
        <source>A Standard address must be static.</source>
        <translation>Eine Standard-Adresse muss statisch sein.</translation>
    </message>
    <message>
        <source>From the prefix</source>
        <translation>Aus dem Präfix</translation>
    </message>
    <message>
        <source>The public IP prefix that the address is taken from.</source>
        <translation>Das öffentliche IP-Präfix, aus dem die Adresse stammt.</translation>
    </message>
    <message>
        <source>DNS label</source>
        <translation>DNS-Bezeichnung</translation>
    </message>
    <message>
        <source>Gives the address a name under cloudapp.azure.com.</source>
        <translation>Gibt der Adresse einen Namen unter cloudapp.azure.com.</translation>
    </message>
    <message>
        <source>Minutes that an idle connection stays open, from 4 to 30.</source>
        <translation>Minuten, die eine Verbindung im Leerlauf offen bleibt, von 4 bis 30.</translation>
    </message>
    <message>
        <source>Public IP prefix</source>
        <translation>Öffentliches IP-Präfix</translation>
    </message>
    <message>
        <source>A block of neighbouring internet addresses, which others can allow as one range.</source>
        <translation>Ein Block benachbarter Internetadressen, den andere als einen Bereich zulassen können.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>From 28 (16 addresses) to 31 (2), or from 124 to 127 for IPv6.</source>
        <translation>Von 28 (16 Adressen) bis 31 (2), bei IPv6 von 124 bis 127.</translation>
    </message>
    <message>
        <source>StandardV2 is for StandardV2 NAT gateways.</source>
        <translation>StandardV2 ist für StandardV2-NAT-Gateways gedacht.</translation>
    </message>
    <message>
        <source>NAT gateway</source>
        <translation>NAT-Gateway</translation>
    </message>
    <message>
        <source>Gives the subnets that it is attached to a fixed way out to the internet.</source>
        <translation>Gibt den zugeordneten Subnetzen einen festen Weg ins Internet.</translation>
    </message>
    <message>
        <source>Public IPs</source>
        <translation>Öffentliche IPs</translation>
    </message>
    <message>
        <source>The addresses that traffic leaves from, up to 16.</source>
        <translation>Die Adressen, von denen der Datenverkehr ausgeht, höchstens 16.</translation>
    </message>
    <message>
        <source>Public IP prefixes</source>
        <translation>Öffentliche IP-Präfixe</translation>
    </message>
    <message>
        <source>Blocks of such addresses. They count towards the 16.</source>
        <translation>Blöcke solcher Adressen. Sie zählen zu den 16.</translation>
    </message>
    <message>
        <source>StandardV2 spans zones and carries IPv6. It needs ASO 2.19.</source>
        <translation>StandardV2 ist zonenübergreifend und unterstützt IPv6. Es erfordert ASO 2.19.</translation>
    </message>
    <message>
        <source>Minutes that an idle connection stays open, from 4 to 120.</source>
        <translation>Minuten, die eine Verbindung im Leerlauf offen bleibt, von 4 bis 120.</translation>
    </message>
    <message>
        <source>Bastion</source>
        <translation>Bastion</translation>
    </message>
    <message>
        <source>Opens SSH and RDP sessions to machines that have no public address.</source>
        <translation>Öffnet SSH- und RDP-Sitzungen zu VMs ohne öffentliche Adresse.</translation>
    </message>
    <message>
        <source>Tunnels for kubectl and SSH clients need Standard or above.</source>
        <translation>Tunnel für kubectl und SSH-Clients erfordern mindestens Standard.</translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation>Subnetz</translation>
    </message>
    <message>
        <source>Must be named AzureBastionSubnet, and be a /26 or larger.</source>
        <translation>Muss AzureBastionSubnet heißen und ein /26 oder größer sein.</translation>
    </message>
    <message>
        <source>The address that sessions arrive at.</source>
        <translation>Die Adresse, an der Sitzungen eingehen.</translation>
    </message>
    <message>
        <source>Native clients</source>
        <translation>Native Clients</translation>
    </message>
    <message>
        <source>Lets SSH and RDP clients connect through a tunnel.</source>
        <translation>Lässt SSH- und RDP-Clients über einen Tunnel zugreifen.</translation>
    </message>
    <message>
        <source>Connect by address</source>
        <translation>IP-basierte Verbindung</translation>
    </message>
    <message>
        <source>Reaches machines by private address, also outside Azure.</source>
        <translation>Erreicht Computer über ihre private Adresse, auch außerhalb von Azure.</translation>
    </message>
    <message>
        <source>File copy</source>
        <translation>Dateiübertragung</translation>
    </message>
    <message>
        <source>Lets sessions transfer files.</source>
        <translation>Erlaubt das Übertragen von Dateien in Sitzungen.</translation>
    </message>
    <message>
        <source>Shareable links</source>
        <translation>Freigabelinks</translation>
    </message>
    <message>
        <source>Opens sessions from a link, without the Azure portal.</source>
        <translation>Öffnet Sitzungen über einen Link, ohne das Azure-Portal.</translation>
    </message>
    <message>
        <source>Session recording</source>
        <translation>Sitzungsaufzeichnung</translation>
    </message>
    <message>
        <source>Records graphical sessions. Needs Premium.</source>
        <translation>Zeichnet grafische Sitzungen auf. Erfordert Premium.</translation>
    </message>
    <message>
        <source>Block the clipboard</source>
        <translation>Zwischenablage sperren</translation>
    </message>
    <message>
        <source>Stops copying and pasting in sessions.</source>
        <translation>Verhindert Kopieren und Einfügen in Sitzungen.</translation>
    </message>
    <message>
        <source>Scale units</source>
        <translation>Skalierungseinheiten</translation>
    </message>
    <message>
        <source>The number of instances, from 2 to 50.</source>
        <translation>Die Anzahl der Instanzen, von 2 bis 50.</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>Virtuelles Netzwerk</translation>
    </message>
    <message>
        <source>Only for the Developer SKU, which has no subnet and no public IP.</source>
        <translation>Nur für die SKU Developer, die weder Subnetz noch öffentliche IP hat.</translation>
    </message>
    <message>
        <source>IP configuration name</source>
        <translation>Name der IP-Konfiguration</translation>
    </message>
    <message>
        <source>The name that Azure lists the subnet and public IP under.</source>
        <translation>Der Name, unter dem Azure das Subnetz und die öffentliche IP führt.</translation>
    </message>
    <message>
        <source>Resource group</source>
        <translation>Ressourcengruppe</translation>
    </message>
    <message>
        <source>Holds resources that are managed together.</source>
        <translation>Enthält Ressourcen, die gemeinsam verwaltet werden.</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>Abonnement</translation>
    </message>
    <message>
        <source>The id of the subscription that holds the group. Leave it empty to choose when applying.</source>
        <translation>Die ID des Abonnements, das die Gruppe enthält. Lassen Sie das Feld leer, um es beim Anwenden zu wählen.</translation>
    </message>
    <message>
        <source>A private address space, divided into subnets.</source>
        <translation>Ein privater Adressraum, der in Subnetze unterteilt ist.</translation>
    </message>
    <message>
        <source>Address space</source>
        <translation>Adressraum</translation>
    </message>
    <message>
        <source>The ranges that its subnets are taken from, IPv4 and IPv6.</source>
        <translation>Die IPv4- und IPv6-Bereiche, aus denen die Subnetze stammen.</translation>
    </message>
    <message>
        <source>DNS servers</source>
        <translation>DNS-Server</translation>
    </message>
    <message>
        <source>Your own DNS servers, in order. With none, Azure&apos;s is used.</source>
        <translation>Ihre eigenen DNS-Server, der Reihe nach. Ohne Angabe wird der von Azure verwendet.</translation>
    </message>
    <message>
        <source>Encrypt traffic</source>
        <translation>Datenverkehr verschlüsseln</translation>
    </message>
    <message>
        <source>Encrypts traffic between machines whose size supports it.</source>
        <translation>Verschlüsselt den Datenverkehr zwischen VMs, deren Größe dies unterstützt.</translation>
    </message>
    <message>
        <source>A block of a virtual network that machines take their addresses from.</source>
        <translation>Ein Block eines virtuellen Netzwerks, aus dem VMs ihre Adressen beziehen.</translation>
    </message>
    <message>
        <source>Address range</source>
        <translation>Adressbereich</translation>
    </message>
    <message>
        <source>One IPv4 range, and a /64 for IPv6. Azure keeps five addresses of each.</source>
        <translation>Ein IPv4-Bereich und ein /64 für IPv6. Azure reserviert jeweils fünf Adressen.</translation>
    </message>
    <message>
        <source>Route table</source>
        <translation>Routingtabelle</translation>
    </message>
    <message>
        <source>Decides where traffic that leaves the subnet goes.</source>
        <translation>Bestimmt, wohin Datenverkehr geht, der das Subnetz verlässt.</translation>
    </message>
    <message>
        <source>Security group</source>
        <translation>Sicherheitsgruppe</translation>
    </message>
    <message>
        <source>Filters traffic into, out of and within the subnet.</source>
        <translation>Filtert den Datenverkehr in das Subnetz, aus ihm heraus und innerhalb des Subnetzes.</translation>
    </message>
    <message>
        <source>Carries traffic from the subnet to the internet.</source>
        <translation>Leitet Datenverkehr vom Subnetz ins Internet.</translation>
    </message>
    <message>
        <source>Service endpoints</source>
        <translation>Dienstendpunkte</translation>
    </message>
    <message>
        <source>Azure services that are reached from the subnet&apos;s private addresses.</source>
        <translation>Azure-Dienste, die von den privaten Adressen des Subnetzes aus erreicht werden.</translation>
    </message>
    <message>
        <source>Delegation</source>
        <translation>Delegierung</translation>
    </message>
    <message>
        <source>An Azure service that the subnet is set aside for.</source>
        <translation>Ein Azure-Dienst, dem das Subnetz vorbehalten ist.</translation>
    </message>
    <message>
        <source>Private endpoint policies</source>
        <translation>Richtlinien für private Endpunkte</translation>
    </message>
    <message>
        <source>Whether private endpoints here obey security groups and route tables.</source>
        <translation>Ob für private Endpunkte hier Sicherheitsgruppen und Routingtabellen gelten.</translation>
    </message>
    <message>
        <source>Private link service policies</source>
        <translation>Richtlinien für Private-Link-Dienste</translation>
    </message>
    <message>
        <source>Must be disabled for a private link service to use the subnet.</source>
        <translation>Müssen deaktiviert sein, damit ein Private-Link-Dienst das Subnetz nutzen kann.</translation>
    </message>
    <message>
        <source>Default outbound access</source>
        <translation>Ausgehender Standardzugriff</translation>
    </message>
    <message>
        <source>Lets machines with no other way out reach the internet from an address that Azure picks.</source>
        <translation>Lässt VMs ohne anderen Weg nach außen das Internet über eine von Azure gewählte Adresse erreichen.</translation>
    </message>
    <message>
        <source>Peering</source>
        <translation>Peering</translation>
    </message>
    <message>
        <source>One direction of a connection between two virtual networks. Traffic needs both.</source>
        <translation>Eine Richtung einer Verbindung zwischen zwei virtuellen Netzwerken. Datenverkehr benötigt beide.</translation>
    </message>
    <message>
        <source>Remote network</source>
        <translation>Remotenetzwerk</translation>
    </message>
    <message>
        <source>The virtual network at the other end.</source>
        <translation>Das virtuelle Netzwerk am anderen Ende.</translation>
    </message>
    <message>
        <source>Allow access</source>
        <translation>Zugriff zulassen</translation>
    </message>
    <message>
        <source>Counts the remote network as part of the VirtualNetwork tag.</source>
        <translation>Zählt das Remotenetzwerk zum Tag VirtualNetwork.</translation>
    </message>
    <message>
        <source>Allow forwarded traffic</source>
        <translation>Weitergeleiteten Datenverkehr zulassen</translation>
    </message>
    <message>
        <source>Accepts traffic that an appliance in the remote network passes on.</source>
        <translation>Nimmt Datenverkehr an, den eine Appliance im Remotenetzwerk weiterleitet.</translation>
    </message>
    <message>
        <source>Allow gateway transit</source>
        <translation>Gatewaytransit zulassen</translation>
    </message>
    <message>
        <source>Lets the remote network use this one&apos;s gateway.</source>
        <translation>Lässt das Remotenetzwerk das Gateway dieses Netzwerks nutzen.</translation>
    </message>
    <message>
        <source>Use remote gateways</source>
        <translation>Remotegateways verwenden</translation>
    </message>
    <message>
        <source>Reaches other networks through the remote one&apos;s gateway.</source>
        <translation>Erreicht andere Netzwerke über das Gateway des Remotenetzwerks.</translation>
    </message>
    <message>
        <source>Peer whole networks</source>
        <translation>Ganze Netzwerke verbinden</translation>
    </message>
    <message>
        <source>When off, only chosen subnets are connected.</source>
        <translation>Wenn deaktiviert, werden nur ausgewählte Subnetze verbunden.</translation>
    </message>
    <message>
        <source>Private endpoint</source>
        <translation>Privater Endpunkt</translation>
    </message>
    <message>
        <source>Gives a vault, registry or other service an address in a subnet.</source>
        <translation>Gibt einem Tresor, einer Registrierung oder einem anderen Dienst eine Adresse in einem Subnetz.</translation>
    </message>
    <message>
        <source>Where it takes its address. The subnet must not be delegated.</source>
        <translation>Woher er seine Adresse bezieht. Das Subnetz darf nicht delegiert sein.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The ARM id of the service to reach.</source>
        <translation>Die ARM-ID des zu erreichenden Dienstes.</translation>
    </message>
    <message>
        <source>Part of the target</source>
        <translation>Unterressource des Ziels</translation>
    </message>
    <message>
        <source>Which of its services to reach, such as vault or blob.</source>
        <translation>Welcher seiner Dienste erreicht wird, etwa vault oder blob.</translation>
    </message>
    <message>
        <source>Connection name</source>
        <translation>Verbindungsname</translation>
    </message>
    <message>
        <source>The name under which the target lists the connection.</source>
        <translation>Der Name, unter dem das Ziel die Verbindung führt.</translation>
    </message>
    <message>
        <source>Target needing approval</source>
        <translation>Ziel mit Genehmigung</translation>
    </message>
    <message>
        <source>In place of the target, where its owner must approve the connection.</source>
        <translation>Anstelle des Ziels, wenn dessen Besitzer die Verbindung genehmigen muss.</translation>
    </message>
    <message>
        <source>Part needing approval</source>
        <translation>Unterressource mit Genehmigung</translation>
    </message>
    <message>
        <source>Which of the services of that target to reach.</source>
        <translation>Welcher Dienst dieses Ziels erreicht wird.</translation>
    </message>
    <message>
        <source>Name of the request</source>
        <translation>Name der Anforderung</translation>
    </message>
    <message>
        <source>The name under which that target lists the connection.</source>
        <translation>Der Name, unter dem dieses Ziel die Verbindung führt.</translation>
    </message>
    <message>
        <source>Fixed address</source>
        <translation>Feste Adresse</translation>
    </message>
    <message>
        <source>Left empty, Azure picks an address of the subnet.</source>
        <translation>Wenn leer, wählt Azure eine Adresse des Subnetzes.</translation>
    </message>
    <message>
        <source>Part at that address</source>
        <translation>Unterressource dieser Adresse</translation>
    </message>
    <message>
        <source>The part of the target that the fixed address is for.</source>
        <translation>Die Unterressource des Ziels, für die die feste Adresse gilt.</translation>
    </message>
    <message>
        <source>Member at that address</source>
        <translation>Mitglied dieser Adresse</translation>
    </message>
    <message>
        <source>The member of that part, such as default or blob.</source>
        <translation>Das Mitglied dieser Unterressource, etwa default oder blob.</translation>
    </message>
    <message>
        <source>The name that Azure lists the fixed address under.</source>
        <translation>Der Name, unter dem Azure die feste Adresse führt.</translation>
    </message>
    <message>
        <source>DNS zone group</source>
        <translation>DNS-Zonengruppe</translation>
    </message>
    <message>
        <source>Puts a private endpoint&apos;s address into private DNS zones.</source>
        <translation>Trägt die Adresse eines privaten Endpunkts in private DNS-Zonen ein.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>The zones that get the endpoint&apos;s records.</source>
        <translation>Die Zonen, die die Einträge des Endpunkts erhalten.</translation>
    </message>
    <message>
        <source>Configuration names</source>
        <translation>Konfigurationsnamen</translation>
    </message>
    <message>
        <source>The names that an export lists those zones under, in the same order.</source>
        <translation>Die Namen, unter denen ein Export diese Zonen führt, in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>Private DNS zone</source>
        <translation>Private DNS-Zone</translation>
    </message>
    <message>
        <source>Answers for a domain inside the vnets that it is linked to.</source>
        <translation>Beantwortet Anfragen für eine Domäne in den verknüpften VNets.</translation>
    </message>
    <message>
        <source>DNS zone link</source>
        <translation>DNS-Zonenverknüpfung</translation>
    </message>
    <message>
        <source>Lets a virtual network resolve the names of a zone. Peering does not.</source>
        <translation>Lässt ein virtuelles Netzwerk die Namen einer Zone auflösen. Ein Peering leistet das nicht.</translation>
    </message>
    <message>
        <source>The network that resolves the zone.</source>
        <translation>Das Netzwerk, das die Zone auflöst.</translation>
    </message>
    <message>
        <source>Register machines</source>
        <translation>VMs registrieren</translation>
    </message>
    <message>
        <source>Adds a record for each of the network&apos;s machines. A network can do so in one zone only.</source>
        <translation>Fügt für jede VM des Netzwerks einen Eintrag hinzu. Ein Netzwerk kann dies nur in einer Zone tun.</translation>
    </message>
    <message>
        <source>Overrides Azure&apos;s own routes for the subnets that it is attached to.</source>
        <translation>Überschreibt die Systemrouten von Azure für die zugeordneten Subnetze.</translation>
    </message>
    <message>
        <source>Ignore gateway routes</source>
        <translation>Gatewayrouten ignorieren</translation>
    </message>
    <message>
        <source>Leaves out the routes that a VPN or ExpressRoute gateway learns.</source>
        <translation>Lässt die Routen aus, die ein VPN- oder ExpressRoute-Gateway lernt.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Sends traffic for one destination to a next hop.</source>
        <translation>Sendet Datenverkehr für ein Ziel an einen nächsten Hop.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A range or a service tag. The longest matching range wins.</source>
        <translation>Ein Bereich oder ein Diensttag. Das längste passende Präfix gewinnt.</translation>
    </message>
    <message>
        <source>Next hop</source>
        <translation>Nächster Hop</translation>
    </message>
    <message>
        <source>Where the traffic goes. None drops it.</source>
        <translation>Wohin der Datenverkehr geht. None verwirft ihn.</translation>
    </message>
    <message>
        <source>Appliance address</source>
        <translation>Adresse der Appliance</translation>
    </message>
    <message>
        <source>The private address of the firewall or other appliance.</source>
        <translation>Die private Adresse der Firewall oder sonstigen Appliance.</translation>
    </message>
    <message>
        <source>Allows or denies traffic for the subnets that it is attached to.</source>
        <translation>Lässt Datenverkehr für die zugeordneten Subnetze zu oder verweigert ihn.</translation>
    </message>
    <message>
        <source>Security rule</source>
        <translation>Sicherheitsregel</translation>
    </message>
    <message>
        <source>Allows or denies one kind of traffic.</source>
        <translation>Lässt eine Art von Datenverkehr zu oder verweigert sie.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>From 100 to 4096. The lowest number that matches decides.</source>
        <translation>Von 100 bis 4096. Die niedrigste zutreffende Zahl entscheidet.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Whether it applies to traffic that arrives or that leaves.</source>
        <translation>Ob die Regel für eingehenden oder ausgehenden Datenverkehr gilt.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>What happens to traffic that matches.</source>
        <translation>Was mit passendem Datenverkehr geschieht.</translation>
    </message>
    <message>
        <source>The protocol to match, or * for any.</source>
        <translation>Das Protokoll, für das die Regel gilt, oder * für alle.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Addresses and ranges, or one service tag, or * for any.</source>
        <translation>Adressen und Bereiche, ein Diensttag oder * für alle.</translation>
    </message>
    <message>
        <source>Source ports</source>
        <translation>Quellports</translation>
    </message>
    <message>
        <source>Nearly always *, as clients pick their ports at random.</source>
        <translation>Fast immer *, da Clients ihre Ports zufällig wählen.</translation>
    </message>
    <message>
        <source>Destination ports such as 443 or 8000-8080, or * for any.</source>
        <translation>Zielports wie 443 oder 8000-8080, oder * für alle.</translation>
    </message>
    <message>
        <source>Why the rule is there.</source>
        <translation>Wozu die Regel dient.</translation>
    </message>
    <message>
        <source>AKS cluster</source>
        <translation>AKS-Cluster</translation>
    </message>
    <message>
        <source>A managed Kubernetes control plane.</source>
        <translation>Eine verwaltete Kubernetes-Steuerungsebene.</translation>
    </message>
    <message>
        <source>Kubernetes version</source>
        <translation>Kubernetes-Version</translation>
    </message>
    <message>
        <source>Such as 1.34.1. If empty, a template asks.</source>
        <translation>Etwa 1.34.1. Wenn leer, fragt eine Vorlage danach.</translation>
    </message>
    <message>
        <source>Network plugin</source>
        <translation>Netzwerk-Plug-In</translation>
    </message>
    <message>
        <source>What gives pods their addresses. With none, you install your own.</source>
        <translation>Was den Pods ihre Adressen gibt. Bei none installieren Sie ein eigenes.</translation>
    </message>
    <message>
        <source>Plugin mode</source>
        <translation>Plug-In-Modus</translation>
    </message>
    <message>
        <source>With overlay, pods take addresses from the pod range and not from a subnet.</source>
        <translation>Bei overlay beziehen Pods ihre Adressen aus dem Podbereich statt aus einem Subnetz.</translation>
    </message>
    <message>
        <source>Service range</source>
        <translation>Dienstbereich</translation>
    </message>
    <message>
        <source>Addresses for Kubernetes services. Must not overlap a subnet.</source>
        <translation>Adressen für Kubernetes-Dienste. Darf sich mit keinem Subnetz überschneiden.</translation>
    </message>
    <message>
        <source>DNS address</source>
        <translation>DNS-Adresse</translation>
    </message>
    <message>
        <source>The address of the cluster&apos;s DNS service, inside the service range.</source>
        <translation>Die Adresse des DNS-Dienstes des Clusters, innerhalb des Dienstbereichs.</translation>
    </message>
    <message>
        <source>Pod range</source>
        <translation>Podbereich</translation>
    </message>
    <message>
        <source>Addresses for pods with overlay or kubenet. Each node takes a /24.</source>
        <translation>Adressen für Pods bei overlay oder kubenet. Jeder Knoten belegt ein /24.</translation>
    </message>
    <message>
        <source>Outbound type</source>
        <translation>Ausgehender Typ</translation>
    </message>
    <message>
        <source>How nodes reach the internet.</source>
        <translation>Wie Knoten das Internet erreichen.</translation>
    </message>
    <message>
        <source>Private cluster</source>
        <translation>Privater Cluster</translation>
    </message>
    <message>
        <source>Gives the API server no public address.</source>
        <translation>Gibt dem API-Server keine öffentliche Adresse.</translation>
    </message>
    <message>
        <source>API Server VNet Integration</source>
        <translation>API-Server-VNet-Integration</translation>
    </message>
    <message>
        <source>Puts the API server in a subnet. It cannot be turned off again.</source>
        <translation>Platziert den API-Server in einem Subnetz. Lässt sich nicht wieder deaktivieren.</translation>
    </message>
    <message>
        <source>API server subnet</source>
        <translation>API-Server-Subnetz</translation>
    </message>
    <message>
        <source>A /28 or larger, delegated to AKS.</source>
        <translation>Ein /28 oder größer, an AKS delegiert.</translation>
    </message>
    <message>
        <source>Data plane</source>
        <translation>Datenebene</translation>
    </message>
    <message>
        <source>What forwards traffic between pods.</source>
        <translation>Was den Datenverkehr zwischen Pods weiterleitet.</translation>
    </message>
    <message>
        <source>Network policy</source>
        <translation>Netzwerkrichtlinie</translation>
    </message>
    <message>
        <source>What enforces Kubernetes network policies.</source>
        <translation>Was Kubernetes-Netzwerkrichtlinien durchsetzt.</translation>
    </message>
    <message>
        <source>IP families</source>
        <translation>IP-Familien</translation>
    </message>
    <message>
        <source>IPv4, or IPv4 and IPv6 for dual stack.</source>
        <translation>IPv4, oder IPv4 und IPv6 für Dual-Stack.</translation>
    </message>
    <message>
        <source>Dual-stack service ranges</source>
        <translation>Dual-Stack-Dienstbereiche</translation>
    </message>
    <message>
        <source>One for each IP family, in the same order.</source>
        <translation>Einer je IP-Familie, in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>Dual-stack pod ranges</source>
        <translation>Dual-Stack-Podbereiche</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>The kind of identity with which the cluster calls Azure.</source>
        <translation>Die Art der Identität, mit der der Cluster Azure aufruft.</translation>
    </message>
    <message>
        <source>Managed identity</source>
        <translation>Verwaltete Identität</translation>
    </message>
    <message>
        <source>The identity to use, if it is user-assigned.</source>
        <translation>Die zu verwendende Identität, falls sie benutzerseitig zugewiesen ist.</translation>
    </message>
    <message>
        <source>For a private cluster: system, none, or the ARM id of your own zone.</source>
        <translation>Für einen privaten Cluster: system, none oder die ARM-ID Ihrer eigenen Zone.</translation>
    </message>
    <message>
        <source>Public host name</source>
        <translation>Öffentlicher Hostname</translation>
    </message>
    <message>
        <source>Gives a private cluster a public name for its private address.</source>
        <translation>Gibt einem privaten Cluster einen öffentlichen Namen für seine private Adresse.</translation>
    </message>
    <message>
        <source>Authorized ranges</source>
        <translation>Autorisierte Bereiche</translation>
    </message>
    <message>
        <source>The only addresses that may reach a public API server.</source>
        <translation>Die einzigen Adressen, die einen öffentlichen API-Server erreichen dürfen.</translation>
    </message>
    <message>
        <source>Load balancer SKU</source>
        <translation>Load-Balancer-SKU</translation>
    </message>
    <message>
        <source>Basic is retired.</source>
        <translation>Basic wurde eingestellt.</translation>
    </message>
    <message>
        <source>Managed outbound IPs</source>
        <translation>Verwaltete ausgehende IPs</translation>
    </message>
    <message>
        <source>How many addresses AKS makes for the load balancer.</source>
        <translation>Wie viele Adressen AKS für den Load Balancer erstellt.</translation>
    </message>
    <message>
        <source>Outbound IPs</source>
        <translation>Ausgehende IPs</translation>
    </message>
    <message>
        <source>Your own addresses for the load balancer, in place of AKS&apos;s.</source>
        <translation>Ihre eigenen Adressen für den Load Balancer, anstelle derer von AKS.</translation>
    </message>
    <message>
        <source>Outbound IP prefixes</source>
        <translation>Ausgehende IP-Präfixe</translation>
    </message>
    <message>
        <source>Blocks of such addresses.</source>
        <translation>Blöcke solcher Adressen.</translation>
    </message>
    <message>
        <source>Outbound ports on each node</source>
        <translation>Ausgehende Ports je Knoten</translation>
    </message>
    <message>
        <source>A multiple of 8. Each outbound address has 64,000, and 0 lets Azure share them out.</source>
        <translation>Ein Vielfaches von 8. Jede ausgehende Adresse hat 64.000, und bei 0 verteilt Azure sie.</translation>
    </message>
    <message>
        <source>Encrypt secrets with KMS</source>
        <translation>Secrets mit KMS verschlüsseln</translation>
    </message>
    <message>
        <source>Encrypts etcd with a key from your key vault.</source>
        <translation>Verschlüsselt etcd mit einem Schlüssel aus Ihrem Schlüsseltresor.</translation>
    </message>
    <message>
        <source>KMS key</source>
        <translation>KMS-Schlüssel</translation>
    </message>
    <message>
        <source>The key&apos;s URL, with its version.</source>
        <translation>Die URL des Schlüssels samt Version.</translation>
    </message>
    <message>
        <source>KMS vault access</source>
        <translation>Zugriff auf den KMS-Tresor</translation>
    </message>
    <message>
        <source>A private vault needs API Server VNet Integration.</source>
        <translation>Ein privater Tresor erfordert die API-Server-VNet-Integration.</translation>
    </message>
    <message>
        <source>KMS vault</source>
        <translation>KMS-Tresor</translation>
    </message>
    <message>
        <source>The vault&apos;s ARM id. Needed if it is private.</source>
        <translation>Die ARM-ID des Tresors. Erforderlich, wenn er privat ist.</translation>
    </message>
    <message>
        <source>DNS prefix</source>
        <translation>DNS-Präfix</translation>
    </message>
    <message>
        <source>The first part of the API server&apos;s host name.</source>
        <translation>Der erste Teil des Hostnamens des API-Servers.</translation>
    </message>
    <message>
        <source>Provisioned by</source>
        <translation>Bereitgestellt durch</translation>
    </message>
    <message>
        <source>With direct, an apply creates the cluster, its pools, its identity and its grants.</source>
        <translation>Bei direct erstellt das Anwenden den Cluster, seine Pools, seine Identität und deren Rollenzuweisungen.</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>AzureManagedControlPlane has defaults and checks of its own, which then apply.</source>
        <translation>AzureManagedControlPlane hat eigene Standardwerte und Prüfungen, die dann gelten.</translation>
    </message>
    <message>
        <source>Default subnet</source>
        <translation>Standardsubnetz</translation>
    </message>
    <message>
        <source>The subnet of an AzureManagedControlPlane, for the pools that name no other.</source>
        <translation>Das Subnetz einer AzureManagedControlPlane, für die Pools, die kein anderes nennen.</translation>
    </message>
    <message>
        <source>Node pool</source>
        <translation>Knotenpool</translation>
    </message>
    <message>
        <source>A group of identical machines in a cluster.</source>
        <translation>Eine Gruppe gleicher VMs in einem Cluster.</translation>
    </message>
    <message>
        <source>Where the nodes take their addresses. With none, AKS makes a network of its own.</source>
        <translation>Woher die Knoten ihre Adressen beziehen. Ohne Angabe erstellt AKS ein eigenes Netzwerk.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>System pools run the cluster&apos;s own pods. Every cluster needs one.</source>
        <translation>Systempools führen die eigenen Pods des Clusters aus. Jeder Cluster benötigt einen.</translation>
    </message>
    <message>
        <source>Machine size</source>
        <translation>VM-Größe</translation>
    </message>
    <message>
        <source>An Azure virtual machine size.</source>
        <translation>Eine Größe für virtuelle Azure-Computer.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>The number of nodes, or the number to start with when autoscaling.</source>
        <translation>Die Anzahl der Knoten, bei Autoskalierung die Anzahl zu Beginn.</translation>
    </message>
    <message>
        <source>Autoscale</source>
        <translation>Autoskalierung</translation>
    </message>
    <message>
        <source>Adds and removes nodes with the load.</source>
        <translation>Fügt Knoten je nach Last hinzu und entfernt sie.</translation>
    </message>
    <message>
        <source>Fewest nodes</source>
        <translation>Min. Knotenzahl</translation>
    </message>
    <message>
        <source>The lower bound when autoscaling.</source>
        <translation>Die Untergrenze bei Autoskalierung.</translation>
    </message>
    <message>
        <source>Most nodes</source>
        <translation>Max. Knotenzahl</translation>
    </message>
    <message>
        <source>The upper bound when autoscaling.</source>
        <translation>Die Obergrenze bei Autoskalierung.</translation>
    </message>
    <message>
        <source>Pods on each node</source>
        <translation>Pods je Knoten</translation>
    </message>
    <message>
        <source>From 10 to 250. The default depends on the network plugin.</source>
        <translation>Von 10 bis 250. Der Standard hängt vom Netzwerk-Plug-In ab.</translation>
    </message>
    <message>
        <source>Upgrade surge</source>
        <translation>Upgrade-Surge</translation>
    </message>
    <message>
        <source>Extra nodes during an upgrade, as a number or a percentage.</source>
        <translation>Zusätzliche Knoten während eines Upgrades, als Anzahl oder Prozentsatz.</translation>
    </message>
    <message>
        <source>Pod subnet</source>
        <translation>Podsubnetz</translation>
    </message>
    <message>
        <source>Where the pods take their addresses, if not in the nodes&apos; subnet.</source>
        <translation>Woher die Pods ihre Adressen beziehen, falls nicht aus dem Subnetz der Knoten.</translation>
    </message>
    <message>
        <source>Pod address allocation</source>
        <translation>Zuweisung der Podadressen</translation>
    </message>
    <message>
        <source>How nodes take addresses from the pod subnet: 16 at a time as needed, or all at the start.</source>
        <translation>Wie Knoten Adressen aus dem Podsubnetz beziehen: je 16 nach Bedarf oder alle zu Beginn.</translation>
    </message>
    <message>
        <source>Public IP on each node</source>
        <translation>Öffentliche IP je Knoten</translation>
    </message>
    <message>
        <source>Gives every node an internet address of its own.</source>
        <translation>Gibt jedem Knoten eine eigene Internetadresse.</translation>
    </message>
    <message>
        <source>Operating system</source>
        <translation>Betriebssystem</translation>
    </message>
    <message>
        <source>What the nodes run.</source>
        <translation>Was auf den Knoten läuft.</translation>
    </message>
    <message>
        <source>Left empty, the pool follows the cluster.</source>
        <translation>Wenn leer, folgt der Pool dem Cluster.</translation>
    </message>
    <message>
        <source>Listed in the cluster</source>
        <translation>Im Cluster aufgeführt</translation>
    </message>
    <message>
        <source>Plain ASO lists the pool in the cluster&apos;s object. One system pool always is.</source>
        <translation>Reines ASO führt den Pool im Objekt des Clusters auf. Für einen Systempool gilt das immer.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Labels in Azure, each a name and a value.</source>
        <translation>Kennzeichnungen in Azure, jeweils mit Name und Wert.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What it is called in Azure and in this design.</source>
        <translation>Der Name in Azure und in diesem Entwurf.</translation>
    </message>
    <message>
        <source>Waived findings</source>
        <translation>Akzeptierte Befunde</translation>
    </message>
    <message>
        <source>Rules whose findings here are accepted, each with the reason.</source>
        <translation>Regeln, deren Befunde hier akzeptiert werden, jeweils mit Begründung.</translation>
    </message>
    <message>
        <source>Exists already</source>
        <translation>Bereits vorhanden</translation>
    </message>
    <message>
        <source>Someone else owns it. Netloom only refers to it, and never changes it.</source>
        <translation>Die Ressource gehört jemand anderem. Netloom verweist nur darauf und ändert sie nie.</translation>
    </message>
    <message>
        <source>Object name</source>
        <translation>Objektname</translation>
    </message>
    <message>
        <source>The name of the Kubernetes object. CAPZ deletes an object whose name changes.</source>
        <translation>Der Name des Kubernetes-Objekts. CAPZ löscht ein Objekt, dessen Name sich ändert.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>The namespace of the Kubernetes object.</source>
        <translation>Der Namespace des Kubernetes-Objekts.</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Anmeldeinformationen</translation>
    </message>
    <message>
        <source>The name of the Secret with which ASO signs in to Azure.</source>
        <translation>Der Name des Secrets, mit dem sich ASO bei Azure anmeldet.</translation>
    </message>
    <message>
        <source>ASO version</source>
        <translation>ASO-Version</translation>
    </message>
    <message>
        <source>The version of the Kubernetes object, such as v1api20240301.</source>
        <translation>Die Version des Kubernetes-Objekts, etwa v1api20240301.</translation>
    </message>
    <message>
        <source>Read from a</source>
        <translation>Gelesen aus</translation>
    </message>
    <message>
        <source>A patch or a ClusterClass&apos;s template gets the rest from elsewhere, so nothing is missing.</source>
        <translation>Ein Patch oder die Vorlage einer ClusterClass erhält den Rest von anderswo, daher fehlt nichts.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>The Azure region. What a resource group holds takes the group&apos;s unless it names another.</source>
        <translation>Die Azure-Region. Ohne eigene Angabe gilt die Region der Ressourcengruppe.</translation>
    </message>
    <message>
        <source>Always global.</source>
        <translation>Immer global.</translation>
    </message>
    <message>
        <source>The availability zones to run in.</source>
        <translation>Die zu verwendenden Verfügbarkeitszonen.</translation>
    </message>
    <message>
        <source>Idle timeout</source>
        <translation>Leerlauftimeout</translation>
    </message>
    <message>
        <source>Where CAPZ adds the subnets that the cluster lacks. By default, that of its subnets.</source>
        <translation>Wo CAPZ die Subnetze hinzufügt, die dem Cluster fehlen. Standardmäßig das Netzwerk seiner Subnetze.</translation>
    </message>
    <message>
        <source>Cluster identity</source>
        <translation>Clusteridentität</translation>
    </message>
    <message>
        <source>The AzureClusterIdentity with which CAPZ signs in. If empty, a template asks.</source>
        <translation>Die AzureClusterIdentity, mit der sich CAPZ anmeldet. Wenn leer, fragt eine Vorlage danach.</translation>
    </message>
    <message>
        <source>An identity for a cluster that can be given roles before the cluster exists.</source>
        <translation>Eine Identität für einen Cluster, die Rollen erhalten kann, bevor es den Cluster gibt.</translation>
    </message>
    <message>
        <source>Role assignment</source>
        <translation>Rollenzuweisung</translation>
    </message>
    <message>
        <source>Gives the identity a role on one resource, and on all that it holds.</source>
        <translation>Gibt der Identität eine Rolle für eine Ressource und alles, was diese enthält.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>A built-in role&apos;s name, or the ARM id of a role definition.</source>
        <translation>Der Name einer integrierten Rolle oder die ARM-ID einer Rollendefinition.</translation>
    </message>
    <message>
        <source>On a virtual network</source>
        <translation>Für ein virtuelles Netzwerk</translation>
    </message>
    <message>
        <source>The virtual network that the role applies to.</source>
        <translation>Das virtuelle Netzwerk, für das die Rolle gilt.</translation>
    </message>
    <message>
        <source>On a subnet</source>
        <translation>Für ein Subnetz</translation>
    </message>
    <message>
        <source>The subnet that the role applies to.</source>
        <translation>Das Subnetz, für das die Rolle gilt.</translation>
    </message>
    <message>
        <source>On a route table</source>
        <translation>Für eine Routingtabelle</translation>
    </message>
    <message>
        <source>The route table that the role applies to.</source>
        <translation>Die Routingtabelle, für die die Rolle gilt.</translation>
    </message>
    <message>
        <source>On a DNS zone</source>
        <translation>Für eine DNS-Zone</translation>
    </message>
    <message>
        <source>The private DNS zone that the role applies to.</source>
        <translation>Die private DNS-Zone, für die die Rolle gilt.</translation>
    </message>
    <message>
        <source>On a resource group</source>
        <translation>Für eine Ressourcengruppe</translation>
    </message>
    <message>
        <source>The resource group that the role applies to.</source>
        <translation>Die Ressourcengruppe, für die die Rolle gilt.</translation>
    </message>
    <message>
        <source>On something else</source>
        <translation>Für etwas anderes</translation>
    </message>
    <message>
        <source>The ARM id of anything else that the role applies to, such as a key vault.</source>
        <translation>Die ARM-ID einer sonstigen Ressource, für die die Rolle gilt, etwa eines Schlüsseltresors.</translation>
    </message>
    <message>
        <source>Principal type</source>
        <translation>Prinzipaltyp</translation>
    </message>
    <message>
        <source>Spares Azure a look-up that fails for a new identity.</source>
        <translation>Erspart Azure eine Suche, die bei einer neuen Identität fehlschlägt.</translation>
    </message>
    <message>
        <source>Kubeadm cluster</source>
        <translation>Kubeadm-Cluster</translation>
    </message>
    <message>
        <source>A self-managed cluster, whose control plane runs on your own machines.</source>
        <translation>Ein selbstverwalteter Cluster, dessen Steuerungsebene auf Ihren eigenen VMs läuft.</translation>
    </message>
    <message>
        <source>Control plane subnet</source>
        <translation>Subnetz der Steuerungsebene</translation>
    </message>
    <message>
        <source>Where the control plane&apos;s machines run. With none, CAPZ adds one.</source>
        <translation>Wo die VMs der Steuerungsebene laufen. Ohne Angabe fügt CAPZ eines hinzu.</translation>
    </message>
    <message>
        <source>Node subnets</source>
        <translation>Knotensubnetze</translation>
    </message>
    <message>
        <source>Subnets for workers. Those of the machine groups count without being listed.</source>
        <translation>Subnetze für Worker. Die der VM-Gruppen zählen auch ungenannt dazu.</translation>
    </message>
    <message>
        <source>API server</source>
        <translation>API-Server</translation>
    </message>
    <message>
        <source>Whether its load balancer has a public address or one in the vnet.</source>
        <translation>Ob sein Load Balancer eine öffentliche Adresse oder eine im VNet hat.</translation>
    </message>
    <message>
        <source>API server address</source>
        <translation>Adresse des API-Servers</translation>
    </message>
    <message>
        <source>The address of an internal load balancer, in the control plane subnet.</source>
        <translation>Die Adresse eines internen Load Balancers im Subnetz der Steuerungsebene.</translation>
    </message>
    <message>
        <source>Pod ranges</source>
        <translation>Podbereiche</translation>
    </message>
    <message>
        <source>Addresses for pods, one range for each IP family.</source>
        <translation>Adressen für Pods, ein Bereich je IP-Familie.</translation>
    </message>
    <message>
        <source>Service ranges</source>
        <translation>Dienstbereiche</translation>
    </message>
    <message>
        <source>Addresses for Kubernetes services. With none, kubeadm takes 10.96.0.0/12.</source>
        <translation>Adressen für Kubernetes-Dienste. Ohne Angabe verwendet kubeadm 10.96.0.0/12.</translation>
    </message>
    <message>
        <source>Control plane machines</source>
        <translation>VMs der Steuerungsebene</translation>
    </message>
    <message>
        <source>An odd number, as etcd needs a majority.</source>
        <translation>Eine ungerade Zahl, da etcd eine Mehrheit benötigt.</translation>
    </message>
    <message>
        <source>Control plane VM size</source>
        <translation>VM-Größe der Steuerungsebene</translation>
    </message>
    <message>
        <source>Such as Standard_D2s_v5. If empty, a template asks.</source>
        <translation>Etwa Standard_D2s_v5. Wenn leer, fragt eine Vorlage danach.</translation>
    </message>
    <message>
        <source>Control plane outbound IPs</source>
        <translation>Ausgehende IPs der Steuerungsebene</translation>
    </message>
    <message>
        <source>Gives a private control plane a load balancer to reach the internet by.</source>
        <translation>Gibt einer privaten Steuerungsebene einen Load Balancer für den Weg ins Internet.</translation>
    </message>
    <message>
        <source>Node outbound IPs</source>
        <translation>Ausgehende IPs der Knoten</translation>
    </message>
    <message>
        <source>Gives workers that have no NAT gateway such a load balancer.</source>
        <translation>Gibt Workern ohne NAT-Gateway einen solchen Load Balancer.</translation>
    </message>
    <message>
        <source>API server port</source>
        <translation>Port des API-Servers</translation>
    </message>
    <message>
        <source>CAPZ opens it in the control plane&apos;s security group.</source>
        <translation>CAPZ öffnet ihn in der Sicherheitsgruppe der Steuerungsebene.</translation>
    </message>
    <message>
        <source>CAPZ takes only Standard for the API server.</source>
        <translation>CAPZ akzeptiert für den API-Server nur Standard.</translation>
    </message>
    <message>
        <source>Minutes for which the API server&apos;s load balancer keeps a silent connection, from 4 to 30.</source>
        <translation>Minuten, die der Load Balancer des API-Servers eine Verbindung im Leerlauf hält, von 4 bis 30.</translation>
    </message>
    <message>
        <source>The zone that CAPZ makes for an internal API server, if not NAME.capz.io.</source>
        <translation>Die Zone, die CAPZ für einen internen API-Server erstellt, falls nicht NAME.capz.io.</translation>
    </message>
    <message>
        <source>Private DNS zone&apos;s group</source>
        <translation>Gruppe der privaten DNS-Zone</translation>
    </message>
    <message>
        <source>The resource group for that zone, if not the cluster&apos;s.</source>
        <translation>Die Ressourcengruppe für diese Zone, falls nicht die des Clusters.</translation>
    </message>
    <message>
        <source>Private DNS</source>
        <translation>Privates DNS</translation>
    </message>
    <message>
        <source>With None, CAPZ makes no zone, and you resolve the API server&apos;s name.</source>
        <translation>Bei None erstellt CAPZ keine Zone, und Sie lösen den Namen des API-Servers selbst auf.</translation>
    </message>
    <message>
        <source>CAPZ feature gates</source>
        <translation>CAPZ-Feature-Gates</translation>
    </message>
    <message>
        <source>Those that are on in your management cluster.</source>
        <translation>Diejenigen, die in Ihrem Verwaltungscluster aktiviert sind.</translation>
    </message>
    <message>
        <source>Machine group</source>
        <translation>VM-Gruppe</translation>
    </message>
    <message>
        <source>Identical workers of a kubeadm cluster.</source>
        <translation>Gleiche Worker eines kubeadm-Clusters.</translation>
    </message>
    <message>
        <source>Where the machines run. Needed if the cluster has several node subnets.</source>
        <translation>Wo die VMs laufen. Erforderlich, wenn der Cluster mehrere Knotensubnetze hat.</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>VMs</translation>
    </message>
    <message>
        <source>How many workers to run.</source>
        <translation>Wie viele Worker laufen sollen.</translation>
    </message>
    <message>
        <source>VM size</source>
        <translation>VM-Größe</translation>
    </message>
    <message>
        <source>Such as Standard_D4s_v5. If empty, a template asks.</source>
        <translation>Etwa Standard_D4s_v5. Wenn leer, fragt eine Vorlage danach.</translation>
    </message>
    <message>
        <source>Managed as</source>
        <translation>Verwaltet als</translation>
    </message>
    <message>
        <source>Single machines in a MachineDeployment, or a scale set in a MachinePool.</source>
        <translation>Einzelne VMs in einem MachineDeployment oder eine Skalierungsgruppe in einem MachinePool.</translation>
    </message>
    <message>
        <source>Public IP on each machine</source>
        <translation>Öffentliche IP je VM</translation>
    </message>
    <message>
        <source>Only a MachineDeployment can have them.</source>
        <translation>Nur in einem MachineDeployment möglich.</translation>
    </message>
    <message>
        <source>Left empty, the group follows the cluster.</source>
        <translation>Wenn leer, folgt die Gruppe dem Cluster.</translation>
    </message>
    <message>
        <source>Firewall or appliance</source>
        <translation>Firewall oder Appliance</translation>
    </message>
    <message>
        <source>An existing next hop for routes. What its own rules do is not known here.</source>
        <translation>Ein vorhandener nächster Hop für Routen. Was seine eigenen Regeln bewirken, ist hier unbekannt.</translation>
    </message>
    <message>
        <source>Private address</source>
        <translation>Private Adresse</translation>
    </message>
    <message>
        <source>The address that routes send traffic to.</source>
        <translation>Die Adresse, an die Routen den Datenverkehr senden.</translation>
    </message>
    <message>
        <source>Range in use elsewhere</source>
        <translation>Extern belegter Bereich</translation>
    </message>
    <message>
        <source>Addresses of an office, a data centre or another cloud, which new ranges keep clear of.</source>
        <translation>Adressen eines Büros, eines Rechenzentrums oder einer anderen Cloud, die neue Bereiche aussparen.</translation>
    </message>
    <message>
        <source>Address ranges</source>
        <translation>Adressbereiche</translation>
    </message>
    <message>
        <source>The ranges that are taken.</source>
        <translation>Die belegten Bereiche.</translation>
    </message>
    <message>
        <source>Whose they are, or what they are for.</source>
        <translation>Wem sie gehören oder wozu sie dienen.</translation>
    </message>
    <message>
        <source>CNI overlay</source>
        <translation>CNI Overlay</translation>
    </message>
    <message>
        <source>Azure CNI</source>
        <translation>Azure CNI</translation>
    </message>
    <message>
        <source>own CNI</source>
        <translation>eigenes CNI</translation>
    </message>
    <message>
        <source>%1–%2 nodes</source>
        <translation>%1–%2 Knoten</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 Knoten</translation>
    </message>
    <message numerus="yes">
        <source>%n machine(s)</source>
        <translation>
            <numerusform>%n VM</numerusform>
            <numerusform>%n VMs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 machines</source>
        <translation>%1 VMs</translation>
    </message>
    <message>
        <source>private API</source>
        <translation>private API</translation>
    </message>
    <message>
        <source>public API</source>
        <translation>öffentliche API</translation>
    </message>
    <message>
        <source>Node subnet of %1</source>
        <translation>Knotensubnetz von %1</translation>
    </message>
    <message>
        <source>Control plane and node subnet of %1</source>
        <translation>Steuerungs- und Knotensubnetz von %1</translation>
    </message>
    <message>
        <source>Control plane subnet of %1</source>
        <translation>Steuerungssubnetz von %1</translation>
    </message>
    <message>
        <source>scale set</source>
        <translation>Skalierungsgruppe</translation>
    </message>
    <message>
        <source>services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>API server of %1</source>
        <translation>API-Server von %1</translation>
    </message>
    <message>
        <source>pods of %1</source>
        <translation>Pods von %1</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Steuerungsebene</translation>
    </message>
    <message>
        <source>AKS cluster %1</source>
        <translation>AKS-Cluster %1</translation>
    </message>
    <message>
        <source>+  Add subnet</source>
        <translation>+  Neues Subnetz</translation>
    </message>
    <message>
        <source>one way</source>
        <translation>einseitig</translation>
    </message>
    <message>
        <source>peered</source>
        <translation>Peering</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(kein Name)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>existing</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>next free /%1: %2</source>
        <translation>nächstes freies /%1: %2</translation>
    </message>
    <message>
        <source>no free range left</source>
        <translation>kein Bereich mehr frei</translation>
    </message>
    <message>
        <source>needs a known IPv4 range</source>
        <translation>IPv4-Bereich unbekannt</translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation>%1 von %2 frei</translation>
    </message>
    <message>
        <source>needs %1+ of %2</source>
        <translation>braucht %1+ von %2</translation>
    </message>
    <message>
        <source>needs %1 of %2</source>
        <translation>braucht %1 von %2</translation>
    </message>
    <message>
        <source>%1 usable</source>
        <translation>%1 nutzbar</translation>
    </message>
    <message>
        <source>range from a pool</source>
        <translation>Bereich aus einem Pool</translation>
    </message>
    <message>
        <source>no range yet</source>
        <translation>noch kein Bereich</translation>
    </message>
    <message>
        <source>delegated to %1</source>
        <translation>delegiert an %1</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>verwerfen</translation>
    </message>
    <message>
        <source>gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>A role, and what it applies to.</extracomment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>no target yet</source>
        <translation>noch kein Ziel</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n Regel</numerusform>
            <numerusform>%n Regeln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n IP(s)</source>
        <translation>
            <numerusform>%n IP</numerusform>
            <numerusform>%n IPs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n Verknüpfung</numerusform>
            <numerusform>%n Verknüpfungen</numerusform>
        </translation>
    </message>
    <message>
        <source>no owner</source>
        <translation>kein Besitzer</translation>
    </message>
    <message>
        <source>in %1?</source>
        <translation>in %1?</translation>
    </message>
    <message numerus="yes">
        <source>%n subnet(s)</source>
        <translation>
            <numerusform>%n Subnetz</numerusform>
            <numerusform>%n Subnetze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n network(s)</source>
        <translation>
            <numerusform>%n Netzwerk</numerusform>
            <numerusform>%n Netzwerke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n Ressource</numerusform>
            <numerusform>%n Ressourcen</numerusform>
        </translation>
    </message>
    <message>
        <source>That fix no longer applies.</source>
        <translation>Diese Korrektur trifft nicht mehr zu.</translation>
    </message>
    <message>
        <source>The folder holds no YAML or JSON file.</source>
        <translation>Der Ordner enthält keine YAML- oder JSON-Datei.</translation>
    </message>
    <message>
        <source>The text is not a design file.</source>
        <translation>Der Text ist keine Entwurfsdatei.</translation>
    </message>
    <message>
        <source>There is no file to save this in.</source>
        <translation>Es gibt keine Datei, in der dies gespeichert werden kann.</translation>
    </message>
    <message>
        <source>Something else has changed the file since it was opened.</source>
        <translation>Die Datei wurde seit dem Öffnen von außen geändert.</translation>
    </message>
    <message>
        <source>That resource is no longer in the design.</source>
        <translation>Diese Ressource ist nicht mehr im Entwurf.</translation>
    </message>
    <message>
        <source>“%1” cannot be attached to “%2”.</source>
        <translation>„%1“ kann „%2“ nicht zugeordnet werden.</translation>
    </message>
    <message>
        <source>An AzureManagedControlPlane has no API Server VNet Integration. The target aks-aso has.</source>
        <translation>Eine AzureManagedControlPlane bietet keine API-Server-VNet-Integration, das Ziel aks-aso hingegen schon.</translation>
    </message>
    <message>
        <source>Integrate the API server of “%1”</source>
        <translation>API-Server von „%1“ integrieren</translation>
    </message>
    <message>
        <source>Detach “%1”</source>
        <translation>„%1“ trennen</translation>
    </message>
    <message>
        <source>“%1” is drawn because something refers to it, and goes with the last reference.</source>
        <translation>„%1“ wird gezeichnet, weil etwas darauf verweist, und verschwindet mit dem letzten Verweis.</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resource(s)</source>
        <translation>
            <numerusform>%n Ressource löschen</numerusform>
            <numerusform>%n Ressourcen löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Azure allows no route table on %1.</source>
        <translation>Azure erlaubt keine Routingtabelle an %1.</translation>
    </message>
    <message>
        <source>Azure allows no security group on %1.</source>
        <translation>Azure erlaubt keine Sicherheitsgruppe an %1.</translation>
    </message>
    <message>
        <source>Azure allows no NAT gateway on %1.</source>
        <translation>Azure erlaubt kein NAT-Gateway an %1.</translation>
    </message>
    <message>
        <source>CAPZ already gives “%1” one, “%2”. Edit that to make it your own.</source>
        <translation>CAPZ gibt „%1“ bereits „%2“. Bearbeiten Sie diese Ressource, um sie zu Ihrer eigenen zu machen.</translation>
    </message>
    <message>
        <source>“%1” already has “%2”, and a subnet takes only one of the kind.</source>
        <translation>„%1“ hat bereits „%2“, und ein Subnetz kann nur eine Ressource dieser Art haben.</translation>
    </message>
    <message>
        <source>“%1” already has the %2 addresses that a NAT gateway can hold.</source>
        <translation>„%1“ hat bereits die %2 Adressen, die ein NAT-Gateway aufnehmen kann.</translation>
    </message>
    <message>
        <source>“%1” is a bastion of a kind that has no public IP.</source>
        <translation>„%1“ ist eine Bastion, deren Art keine öffentliche IP hat.</translation>
    </message>
    <message>
        <source>“%1” already has its public IP.</source>
        <translation>„%1“ hat bereits eine öffentliche IP.</translation>
    </message>
    <message>
        <source>Attach “%1” to “%2”</source>
        <translation>„%1“ und „%2“ einander zuordnen</translation>
    </message>
    <message>
        <source>Add route table to “%1”</source>
        <translation>Routingtabelle zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Add unattached route table</source>
        <translation>Routingtabelle ohne Zuordnung hinzufügen</translation>
    </message>
    <message>
        <source>Add security group to “%1”</source>
        <translation>Sicherheitsgruppe zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Add unattached security group</source>
        <translation>Sicherheitsgruppe ohne Zuordnung hinzufügen</translation>
    </message>
    <message>
        <source>Add NAT gateway to “%1”</source>
        <translation>NAT-Gateway zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Add unattached NAT gateway</source>
        <translation>NAT-Gateway ohne Zuordnung hinzufügen</translation>
    </message>
    <message>
        <source>Add public IP</source>
        <translation>Öffentliche IP hinzufügen</translation>
    </message>
    <message>
        <source>Add public IP to “%1”</source>
        <translation>Öffentliche IP zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Add public IP prefix</source>
        <translation>Öffentliches IP-Präfix hinzufügen</translation>
    </message>
    <message>
        <source>Add public IP prefix to “%1”</source>
        <translation>Öffentliches IP-Präfix zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is in use by “%2”, and a prefix cannot be shared.</source>
        <translation>„%1“ wird von „%2“ verwendet, und ein Präfix lässt sich nicht gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>A bastion goes in a virtual network.</source>
        <translation>Eine Bastion gehört in ein virtuelles Netzwerk.</translation>
    </message>
    <message>
        <source>“%1” already has the bastion “%2”, and a network takes only one.</source>
        <translation>„%1“ hat bereits die Bastion „%2“, und ein Netzwerk kann nur eine haben.</translation>
    </message>
    <message>
        <source>Add bastion</source>
        <translation>Bastion hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is already attached to “%2”.</source>
        <translation>„%1“ ist „%2“ bereits zugeordnet.</translation>
    </message>
    <message>
        <source>“%1” serves “%2”, and a NAT gateway cannot serve two networks.</source>
        <translation>„%1“ versorgt „%2“, und ein NAT-Gateway kann nicht zwei Netzwerke versorgen.</translation>
    </message>
    <message>
        <source>Replace “%1” with “%2”</source>
        <translation>„%1“ durch „%2“ ersetzen</translation>
    </message>
    <message>
        <source>“%1” is in use by “%2”, and an address cannot be shared.</source>
        <translation>„%1“ wird von „%2“ verwendet, und eine Adresse lässt sich nicht gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>“%1” needs a %2 address, and “%3” is %4.</source>
        <translation>„%1“ benötigt eine %2-Adresse, „%3“ ist aber %4.</translation>
    </message>
    <message>
        <source>The other pools of “%1” are in another network, and all must share one.</source>
        <translation>Die anderen Pools von „%1“ liegen in einem anderen Netzwerk, und alle müssen im selben liegen.</translation>
    </message>
    <message>
        <source>“%1” reaches the internet through a NAT gateway. Attach one to “%2” first.</source>
        <translation>„%1“ erreicht das Internet über ein NAT-Gateway. Ordnen Sie „%2“ zuerst eines zu.</translation>
    </message>
    <message>
        <source>“%1” reaches the internet through a route table. Attach one to “%2” first.</source>
        <translation>„%1“ erreicht das Internet über eine Routingtabelle. Ordnen Sie „%2“ zuerst eine zu.</translation>
    </message>
    <message>
        <source>“%1” is not in the network of “%2”.</source>
        <translation>„%1“ liegt nicht im Netzwerk von „%2“.</translation>
    </message>
    <message>
        <source>The design leaves no private ranges free for services and pods.</source>
        <translation>Der Entwurf lässt keine privaten Bereiche für Dienste und Pods frei.</translation>
    </message>
    <message>
        <source>Azure keeps %1 for its own service, so it takes no nodes.</source>
        <translation>Azure reserviert %1 für einen eigenen Dienst, daher nimmt es keine Knoten auf.</translation>
    </message>
    <message>
        <source>“%1” is delegated to %2, so it takes no nodes.</source>
        <translation>„%1“ ist an %2 delegiert und nimmt daher keine Knoten auf.</translation>
    </message>
    <message>
        <source>“%1” is too small for a node pool, which needs a /%2 or larger.</source>
        <translation>„%1“ ist zu klein für einen Knotenpool, der ein /%2 oder größer benötigt.</translation>
    </message>
    <message>
        <source>A cluster goes in a subnet or a virtual network.</source>
        <translation>Ein Cluster gehört in ein Subnetz oder ein virtuelles Netzwerk.</translation>
    </message>
    <message>
        <source>Add AKS cluster</source>
        <translation>AKS-Cluster hinzufügen</translation>
    </message>
    <message>
        <source>This network has no cluster yet. Add an AKS cluster first.</source>
        <translation>Dieses Netzwerk hat noch keinen Cluster. Fügen Sie zuerst einen AKS-Cluster hinzu.</translation>
    </message>
    <message>
        <source>A node pool goes in a cluster, or in a subnet of its network.</source>
        <translation>Ein Knotenpool gehört in einen Cluster oder in ein Subnetz seines Netzwerks.</translation>
    </message>
    <message>
        <source>Add node pool to “%1”</source>
        <translation>Knotenpool zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is already in “%2”.</source>
        <translation>„%1“ liegt bereits in „%2“.</translation>
    </message>
    <message>
        <source>Move “%1” to “%2”</source>
        <translation>„%1“ nach „%2“ verschieben</translation>
    </message>
    <message>
        <source>“%1” belongs to someone else, so Netloom never changes it.</source>
        <translation>„%1“ gehört jemand anderem und wird daher von Netloom nie geändert.</translation>
    </message>
    <message>
        <source>“%1” is in %2 and “%3” in %4. They must be in one region.</source>
        <translation>„%1“ liegt in %2 und „%3“ in %4. Beide müssen in derselben Region liegen.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are in different subscriptions.</source>
        <translation>„%1“ und „%2“ liegen in verschiedenen Abonnements.</translation>
    </message>
    <message>
        <source>Add managed identity</source>
        <translation>Verwaltete Identität hinzufügen</translation>
    </message>
    <message>
        <source>An AzureManagedControlPlane creates no identity and no role. Give “%1” the ARM id of an identity that exists.</source>
        <translation>Eine AzureManagedControlPlane erstellt weder Identität noch Rolle. Geben Sie „%1“ die ARM-ID einer vorhandenen Identität.</translation>
    </message>
    <message>
        <source>Give “%1” an identity with its roles</source>
        <translation>„%1“ eine Identität mit ihren Rollen geben</translation>
    </message>
    <message>
        <source>A role assignment goes in a managed identity.</source>
        <translation>Eine Rollenzuweisung gehört in eine verwaltete Identität.</translation>
    </message>
    <message>
        <source>“%1” belongs to someone else, who must give it its roles.</source>
        <translation>„%1“ gehört jemand anderem, der die Rollen zuweisen muss.</translation>
    </message>
    <message>
        <source>The design has nothing more to give “%1” a role on.</source>
        <translation>Der Entwurf enthält nichts mehr, wofür „%1“ eine Rolle erhalten könnte.</translation>
    </message>
    <message>
        <source>Add role assignment</source>
        <translation>Rollenzuweisung hinzufügen</translation>
    </message>
    <message>
        <source>“%1” already uses “%2”.</source>
        <translation>„%1“ verwendet „%2“ bereits.</translation>
    </message>
    <message>
        <source>Give “%1” the identity “%2”</source>
        <translation>„%1“ die Identität „%2“ geben</translation>
    </message>
    <message>
        <source>CAPZ creates “%1” for “%2”, and would delete it with that cluster. Mark the network as existing to share it.</source>
        <translation>CAPZ erstellt „%1“ für „%2“ und würde es mit diesem Cluster löschen. Markieren Sie das Netzwerk als vorhanden, um es gemeinsam zu nutzen.</translation>
    </message>
    <message>
        <source>Add kubeadm cluster</source>
        <translation>Kubeadm-Cluster hinzufügen</translation>
    </message>
    <message>
        <source>This network has no kubeadm cluster yet. Add one first.</source>
        <translation>Dieses Netzwerk hat noch keinen kubeadm-Cluster. Fügen Sie zuerst einen hinzu.</translation>
    </message>
    <message>
        <source>A machine group goes in a kubeadm cluster, or in a subnet of its network.</source>
        <translation>Eine VM-Gruppe gehört in einen kubeadm-Cluster oder in ein Subnetz seines Netzwerks.</translation>
    </message>
    <message>
        <source>Add machine group to “%1”</source>
        <translation>VM-Gruppe zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>The control plane is already in “%1”.</source>
        <translation>Die Steuerungsebene liegt bereits in „%1“.</translation>
    </message>
    <message>
        <source>Move the control plane to “%1”</source>
        <translation>Steuerungsebene nach „%1“ verschieben</translation>
    </message>
    <message>
        <source>“%1” overlaps “%2”, which “%3” is already peered with.</source>
        <translation>„%1“ überschneidet sich mit „%2“, mit dem „%3“ bereits ein Peering hat.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are already peered.</source>
        <translation>„%1“ und „%2“ sind bereits per Peering verbunden.</translation>
    </message>
    <message>
        <source>“%1” and “%2” both use %3, so they cannot be peered.</source>
        <translation>„%1“ und „%2“ verwenden beide %3, daher ist kein Peering möglich.</translation>
    </message>
    <message>
        <source>Peer “%1” with a network outside the design</source>
        <translation>„%1“ per Peering mit einem Netzwerk außerhalb des Entwurfs verbinden</translation>
    </message>
    <message>
        <source>Add resource group</source>
        <translation>Ressourcengruppe hinzufügen</translation>
    </message>
    <message>
        <source>The design leaves no private range free for another network.</source>
        <translation>Der Entwurf lässt keinen privaten Bereich für ein weiteres Netzwerk frei.</translation>
    </message>
    <message>
        <source>Add virtual network %1</source>
        <translation>Virtuelles Netzwerk %1 hinzufügen</translation>
    </message>
    <message>
        <source>No IPv4 range of “%1” is known, so there is none to take a subnet from.</source>
        <translation>Von „%1“ ist kein IPv4-Bereich bekannt, aus dem ein Subnetz entnommen werden könnte.</translation>
    </message>
    <message>
        <source>“%1” is full: it has no free /%2. Add a range to its address space.</source>
        <translation>„%1“ ist voll: Es ist kein /%2 mehr frei. Erweitern Sie den Adressraum um einen Bereich.</translation>
    </message>
    <message>
        <source>A subnet goes in a virtual network.</source>
        <translation>Ein Subnetz gehört in ein virtuelles Netzwerk.</translation>
    </message>
    <message>
        <source>Add subnet %1</source>
        <translation>Subnetz %1 hinzufügen</translation>
    </message>
    <message>
        <source>A peering goes on one of two virtual networks.</source>
        <translation>Ein Peering gehört an eines von zwei virtuellen Netzwerken.</translation>
    </message>
    <message>
        <source>Peer “%1” with “%2”</source>
        <translation>„%1“ per Peering mit „%2“ verbinden</translation>
    </message>
    <message>
        <source>“%1” already holds a “%2” of that kind.</source>
        <translation>„%1“ enthält bereits eine Ressource „%2“ dieser Art.</translation>
    </message>
    <message>
        <source>Azure keeps %1 for its own service, so it takes no private endpoint.</source>
        <translation>Azure reserviert %1 für einen eigenen Dienst, daher nimmt es keinen privaten Endpunkt auf.</translation>
    </message>
    <message>
        <source>“%1” is delegated to %2, so it takes no private endpoint.</source>
        <translation>„%1“ ist an %2 delegiert und nimmt daher keinen privaten Endpunkt auf.</translation>
    </message>
    <message>
        <source>A private endpoint goes in a subnet or a virtual network.</source>
        <translation>Ein privater Endpunkt gehört in ein Subnetz oder ein virtuelles Netzwerk.</translation>
    </message>
    <message>
        <source>Add private DNS for “%1”</source>
        <translation>Privates DNS für „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is already linked to a zone called %2.</source>
        <translation>„%1“ ist bereits mit einer Zone namens %2 verknüpft.</translation>
    </message>
    <message>
        <source>The names of “%1” are in %2, and not in %3.</source>
        <translation>Die Namen von „%1“ liegen in %2, nicht in %3.</translation>
    </message>
    <message>
        <source>Add private endpoint</source>
        <translation>Privaten Endpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Add private DNS zone</source>
        <translation>Private DNS-Zone hinzufügen</translation>
    </message>
    <message>
        <source>Add private DNS zone linked to “%1”</source>
        <translation>Mit „%1“ verknüpfte private DNS-Zone hinzufügen</translation>
    </message>
    <message>
        <source>A link goes in a private DNS zone.</source>
        <translation>Eine Verknüpfung gehört in eine private DNS-Zone.</translation>
    </message>
    <message>
        <source>The design has no virtual network left to link %1 to.</source>
        <translation>Der Entwurf hat kein virtuelles Netzwerk mehr, mit dem %1 verknüpft werden könnte.</translation>
    </message>
    <message>
        <source>A zone group goes in a private endpoint.</source>
        <translation>Eine Zonengruppe gehört in einen privaten Endpunkt.</translation>
    </message>
    <message>
        <source>“%1” already has its zone group, and takes only one.</source>
        <translation>„%1“ hat bereits eine Zonengruppe und kann nur eine haben.</translation>
    </message>
    <message>
        <source>Link %1 to “%2”</source>
        <translation>%1 mit „%2“ verknüpfen</translation>
    </message>
    <message>
        <source>“%1” is already in %2.</source>
        <translation>„%1“ ist bereits in %2 eingetragen.</translation>
    </message>
    <message>
        <source>Put “%1” in %2</source>
        <translation>„%1“ in %2 eintragen</translation>
    </message>
    <message>
        <source>Azure keeps %1 for its own service, so it takes no appliance.</source>
        <translation>Azure reserviert %1 für einen eigenen Dienst, daher nimmt es keine Appliance auf.</translation>
    </message>
    <message>
        <source>“%1” is delegated to %2, so it takes no appliance.</source>
        <translation>„%1“ ist an %2 delegiert und nimmt daher keine Appliance auf.</translation>
    </message>
    <message>
        <source>No IPv4 address of “%1” is known to be free.</source>
        <translation>In „%1“ ist keine freie IPv4-Adresse bekannt.</translation>
    </message>
    <message>
        <source>Add appliance at %1</source>
        <translation>Appliance mit der Adresse %1 hinzufügen</translation>
    </message>
    <message>
        <source>Give “%1” its address first.</source>
        <translation>Geben Sie „%1“ zuerst eine Adresse.</translation>
    </message>
    <message>
        <source>An appliance goes in a subnet or a virtual network.</source>
        <translation>Eine Appliance gehört in ein Subnetz oder ein virtuelles Netzwerk.</translation>
    </message>
    <message>
        <source>A range in use elsewhere goes on the empty canvas, outside every group.</source>
        <translation>Ein extern belegter Bereich gehört auf die freie Zeichenfläche, außerhalb jeder Gruppe.</translation>
    </message>
    <message>
        <source>Add range in use elsewhere</source>
        <translation>Extern belegten Bereich hinzufügen</translation>
    </message>
    <message>
        <source>A note goes on the empty canvas, outside every group.</source>
        <translation>Eine Notiz gehört auf die freie Zeichenfläche, außerhalb jeder Gruppe.</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>An expectation is not drawn. Trace the traffic, and save the trace.</source>
        <translation>Eine Erwartung wird nicht gezeichnet. Verfolgen Sie den Datenverkehr, und speichern Sie die Pfadanalyse.</translation>
    </message>
    <message>
        <source>Add route table through “%1”</source>
        <translation>Routingtabelle über „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is on the subnet of “%2”, which would send its traffic to itself.</source>
        <translation>„%1“ ist dem Subnetz von „%2“ zugeordnet. Die Appliance würde ihren Datenverkehr an sich selbst senden.</translation>
    </message>
    <message>
        <source>“%1” already leads through “%2”.</source>
        <translation>„%1“ führt bereits über „%2“.</translation>
    </message>
    <message>
        <source>Route “%1” through “%2”</source>
        <translation>„%1“ über „%2“ leiten</translation>
    </message>
    <message>
        <source>A route goes in a route table.</source>
        <translation>Eine Route gehört in eine Routingtabelle.</translation>
    </message>
    <message>
        <source>The design leaves no private range free for another route.</source>
        <translation>Der Entwurf lässt keinen privaten Bereich für eine weitere Route frei.</translation>
    </message>
    <message>
        <source>Add route</source>
        <translation>Route hinzufügen</translation>
    </message>
    <message>
        <source>A security rule goes in a security group.</source>
        <translation>Eine Sicherheitsregel gehört in eine Sicherheitsgruppe.</translation>
    </message>
    <message>
        <source>“%1” has no inbound priority left.</source>
        <translation>„%1“ hat keine freie Priorität für eingehende Regeln mehr.</translation>
    </message>
    <message>
        <source>Add security rule</source>
        <translation>Sicherheitsregel hinzufügen</translation>
    </message>
    <message>
        <source>The kind %1 has no field “%2”. Did you mean “%3”?</source>
        <translation>Die Art %1 hat kein Feld „%2“. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>The kind %1 has no field “%2”. Its fields are: %3.</source>
        <translation>Die Art %1 hat kein Feld „%2“. Ihre Felder sind: %3.</translation>
    </message>
    <message>
        <source>Pictures are drawn by netloom-gui.</source>
        <translation>Bilder werden von netloom-gui gezeichnet.</translation>
    </message>
    <message>
        <source>There is no export target “%1”. The targets are: %2.</source>
        <translation>Es gibt kein Exportziel „%1“. Die Ziele sind: %2.</translation>
    </message>
    <message>
        <source>The cluster would fail as an AzureManagedControlPlane. %1 The target aks-aso can express it.</source>
        <translation>Der Cluster würde als AzureManagedControlPlane fehlschlagen. %1 Das Ziel aks-aso kann ihn ausdrücken.</translation>
    </message>
    <message>
        <source>%1 If the network exists already, export with the network as existing.</source>
        <translation>%1 Ist das Netzwerk bereits vorhanden, exportieren Sie es als vorhanden.</translation>
    </message>
    <message>
        <source>%1 cannot exist before its vnet does.</source>
        <translation>%1 kann nicht vor dem zugehörigen VNet vorhanden sein.</translation>
    </message>
    <message>
        <source>This design has been applied, and an apply creates %1. To hand it to an export, set its provisioning to clusterctl and apply again.</source>
        <translation>Dieser Entwurf wurde angewendet, und das Anwenden erstellt %1. Um den Cluster einem Export zu überlassen, stellen Sie seine Bereitstellung auf clusterctl um, und wenden Sie den Entwurf erneut an.</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so the export would fail in Azure.</source>
        <translation>
            <numerusform>Der Entwurf hat %n Fehler, daher würde der Export in Azure fehlschlagen.</numerusform>
            <numerusform>Der Entwurf hat %n Fehler, daher würde der Export in Azure fehlschlagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s).</source>
        <translation>
            <numerusform>Der Entwurf hat %n Fehler.</numerusform>
            <numerusform>Der Entwurf hat %n Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Netloom has applied this network. If the export goes to the same subscription, ASO or CAPZ will take it over, in whole or in part, and delete that along with these objects.</source>
        <translation>Netloom hat dieses Netzwerk angewendet. Geht der Export in dasselbe Abonnement, übernimmt ASO oder CAPZ es ganz oder teilweise und löscht es zusammen mit diesen Objekten.</translation>
    </message>
    <message>
        <source>Cluster “%1” now has the outbound type %2.</source>
        <translation>Cluster „%1“ hat jetzt den ausgehenden Typ %2.</translation>
    </message>
    <message>
        <source>The replies of the public API server of “%1” would go to the firewall, and be lost. Make the API server private first.</source>
        <translation>Die Antworten des öffentlichen API-Servers von „%1“ gingen an die Firewall und wären verloren. Machen Sie den API-Server zuerst privat.</translation>
    </message>
    <message>
        <source>Peered “%1” with “%2”.</source>
        <translation>„%1“ wurde per Peering mit „%2“ verbunden.</translation>
    </message>
    <message>
        <source>Added route table “%1”.</source>
        <translation>Routingtabelle „%1“ wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>The routes of “%1” are not this design&apos;s to change.</source>
        <translation>Die Routen von „%1“ darf dieser Entwurf nicht ändern.</translation>
    </message>
    <message>
        <source>Detached NAT gateway “%1”, which the route would bypass.</source>
        <translation>NAT-Gateway „%1“ wurde getrennt, da die Route es umgehen würde.</translation>
    </message>
    <message>
        <source>Choose a subnet of this design that Azure does not keep for a service.</source>
        <translation>Wählen Sie ein Subnetz dieses Entwurfs, das Azure nicht für einen Dienst reserviert.</translation>
    </message>
    <message>
        <source>Added NAT gateway “%1”, with a public IP, to “%2”.</source>
        <translation>NAT-Gateway „%1“ wurde mit einer öffentlichen IP zu „%2“ hinzugefügt.</translation>
    </message>
    <message>
        <source>Attached NAT gateway “%1” to “%2”.</source>
        <translation>NAT-Gateway „%1“ wurde „%2“ zugeordnet.</translation>
    </message>
    <message>
        <source>Choose a firewall that has a subnet and an address.</source>
        <translation>Wählen Sie eine Firewall, die ein Subnetz und eine Adresse hat.</translation>
    </message>
    <message>
        <source>Drew “%1” at %2. Netloom does not create the firewall itself.</source>
        <translation>„%1“ wurde mit der Adresse %2 gezeichnet. Die Firewall selbst erstellt Netloom nicht.</translation>
    </message>
    <message>
        <source>Traffic from %1 now leaves through “%2”, whose rules must let it out.</source>
        <translation>Ausgehender Datenverkehr aus %1 läuft jetzt über „%2“. Die dortigen Regeln müssen ihn zulassen.</translation>
    </message>
    <message>
        <source>That traffic already leaves through “%1”.</source>
        <translation>Dieser Datenverkehr läuft bereits über „%1“.</translation>
    </message>
    <message>
        <source>Send egress through “%1”</source>
        <translation>Ausgehenden Datenverkehr über „%1“ leiten</translation>
    </message>
    <message>
        <source>CAPZ gives a control plane no NAT gateway. It leaves by a load balancer.</source>
        <translation>CAPZ gibt einer Steuerungsebene kein NAT-Gateway. Sie nutzt ausgehend einen Load Balancer.</translation>
    </message>
    <message>
        <source>Route “%1” sends the traffic of “%2” elsewhere, so a NAT gateway would get none. Delete that route first.</source>
        <translation>Route „%1“ sendet den Datenverkehr von „%2“ anderswohin, sodass ein NAT-Gateway keinen erhielte. Löschen Sie zuerst diese Route.</translation>
    </message>
    <message>
        <source>Traffic from %1 already leaves by a NAT gateway.</source>
        <translation>Ausgehender Datenverkehr aus %1 läuft bereits über ein NAT-Gateway.</translation>
    </message>
    <message>
        <source>Add NAT gateway</source>
        <translation>NAT-Gateway hinzufügen</translation>
    </message>
    <message>
        <source>Make the API server of “%1” private</source>
        <translation>API-Server von „%1“ privat machen</translation>
    </message>
    <message>
        <source>Put “%1” in a resource group first.</source>
        <translation>Legen Sie „%1“ zuerst in eine Ressourcengruppe.</translation>
    </message>
    <message>
        <source>Its name is in the zone %1, linked for the network&apos;s DNS servers.</source>
        <translation>Sein Name liegt in der Zone %1, die für die DNS-Server des Netzwerks verknüpft ist.</translation>
    </message>
    <message>
        <source>The API server of “%1” is now private, so kubectl needs a way into its network, such as a bastion.</source>
        <translation>Der API-Server von „%1“ ist jetzt privat. kubectl benötigt daher einen Zugang zu seinem Netzwerk, etwa eine Bastion.</translation>
    </message>
    <message>
        <source>Its authorized ranges are gone: only a public API server has those.</source>
        <translation>Seine autorisierten Bereiche wurden entfernt: Nur ein öffentlicher API-Server hat solche.</translation>
    </message>
    <message>
        <source>It uses API Server VNet Integration in subnet “%1”.</source>
        <translation>Er verwendet die API-Server-VNet-Integration im Subnetz „%1“.</translation>
    </message>
    <message>
        <source>The control plane of “%1” needs a subnet with a free IPv4 address.</source>
        <translation>Die Steuerungsebene von „%1“ benötigt ein Subnetz mit einer freien IPv4-Adresse.</translation>
    </message>
    <message>
        <source>The API server of “%1” is now at %2, which the management cluster must be able to reach.</source>
        <translation>Der API-Server von „%1“ hat jetzt die Adresse %2, die der Verwaltungscluster erreichen können muss.</translation>
    </message>
    <message>
        <source>The control plane leaves by an outbound load balancer.</source>
        <translation>Die Steuerungsebene erreicht das Internet über einen ausgehenden Load Balancer.</translation>
    </message>
    <message>
        <source>Give the resource ID of the service. It starts with /subscriptions/.</source>
        <translation>Geben Sie die Ressourcen-ID des Dienstes an. Sie beginnt mit /subscriptions/.</translation>
    </message>
    <message>
        <source>Netloom knows no private DNS zone for %1. Add the endpoint and its zone from the palette.</source>
        <translation>Netloom kennt keine private DNS-Zone für %1. Fügen Sie den Endpunkt und seine Zone aus der Palette hinzu.</translation>
    </message>
    <message>
        <source>Choose one of these sub-resources: %1.</source>
        <translation>Wählen Sie eine dieser Unterressourcen: %1.</translation>
    </message>
    <message>
        <source>“%1” already leads there from this network.</source>
        <translation>„%1“ führt aus diesem Netzwerk bereits dorthin.</translation>
    </message>
    <message>
        <source>Choose a cluster of this design whose API server is public.</source>
        <translation>Wählen Sie einen Cluster dieses Entwurfs, dessen API-Server öffentlich ist.</translation>
    </message>
    <message>
        <source>Added “%1” in subnet “%2”. Its name is in the private DNS zone %3.</source>
        <translation>„%1“ wurde im Subnetz „%2“ hinzugefügt. Sein Name liegt in der privaten DNS-Zone %3.</translation>
    </message>
    <message>
        <source>Add private endpoint with DNS</source>
        <translation>Privaten Endpunkt mit DNS hinzufügen</translation>
    </message>
    <message>
        <source>Route table “%1” sends its traffic through the hub.</source>
        <translation>Routingtabelle „%1“ leitet seinen Datenverkehr über den Hub.</translation>
    </message>
    <message>
        <source>“%1” has a route to it.</source>
        <translation>„%1“ hat eine Route dorthin.</translation>
    </message>
    <message numerus="yes">
        <source>It is linked to %n private DNS zone(s).</source>
        <translation>
            <numerusform>Er ist mit %n privaten DNS-Zone verknüpft.</numerusform>
            <numerusform>Er ist mit %n privaten DNS-Zonen verknüpft.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spoke needs a hub. Add a virtual network first.</source>
        <translation>Ein Spoke benötigt einen Hub. Fügen Sie zuerst ein virtuelles Netzwerk hinzu.</translation>
    </message>
    <message>
        <source>Added “%1” (%2) with a subnet, peered both ways with “%3”.</source>
        <translation>Der Spoke „%1“ (%2) wurde mit einem Subnetz hinzugefügt und in beide Richtungen per Peering mit „%3“ verbunden.</translation>
    </message>
    <message>
        <source>Add a spoke to “%1”</source>
        <translation>Spoke zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>That would overwrite a variable in the settings of “%1”.</source>
        <translation>Das würde eine Variable in den Einstellungen von „%1“ überschreiben.</translation>
    </message>
    <message>
        <source>That would cause a problem. %1</source>
        <extracomment>%1 is a whole sentence from the list of problems.</extracomment>
        <translation>Das würde ein Problem verursachen. %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A name in quotation marks.</extracomment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Select one subnet.</source>
        <translation>Wählen Sie genau ein Subnetz aus.</translation>
    </message>
    <message>
        <source>The range of “%1” comes from a variable. Change that instead.</source>
        <translation>Der Bereich von „%1“ stammt aus einer Variablen. Ändern Sie stattdessen diese.</translation>
    </message>
    <message>
        <source>“%1” must have exactly one well-formed IPv4 range.</source>
        <translation>„%1“ muss genau einen gültigen IPv4-Bereich haben.</translation>
    </message>
    <message>
        <source>Not every range in “%1” is known, so neither is its free space.</source>
        <translation>Nicht alle Bereiche in „%1“ sind bekannt, daher auch nicht der freie Platz.</translation>
    </message>
    <message>
        <source>%1 would reach outside “%2”.</source>
        <translation>%1 würde über „%2“ hinausreichen.</translation>
    </message>
    <message>
        <source>%1 would overlap “%2”.</source>
        <translation>%1 würde sich mit „%2“ überschneiden.</translation>
    </message>
    <message>
        <source>%1 uses %2, which is not a usable address of %3.</source>
        <translation>%1 verwendet %2, was keine nutzbare Adresse von %3 ist.</translation>
    </message>
    <message>
        <source>%1 still names %2.</source>
        <translation>%1 nennt weiterhin %2.</translation>
    </message>
    <message>
        <source>Resize “%1” to %2</source>
        <translation>Größe von „%1“ auf %2 ändern</translation>
    </message>
    <message>
        <source>“%1” needs a /%2 for %3 addresses, and “%4” has none free.</source>
        <translation>„%1“ benötigt ein /%2 für %3 Adressen, und in „%4“ ist keines frei.</translation>
    </message>
    <message>
        <source>“%1” would have to move to %2, but %3 names %4.</source>
        <translation>„%1“ müsste nach %2 verschoben werden, aber %3 nennt %4.</translation>
    </message>
    <message>
        <source>Move “%1” to %2</source>
        <translation>„%1“ nach %2 verschieben</translation>
    </message>
    <message>
        <source>“%1” is set aside for one service.</source>
        <translation>„%1“ ist einem Dienst vorbehalten.</translation>
    </message>
    <message>
        <source>Something that Netloom does not model refers to “%1”.</source>
        <translation>Etwas, das Netloom nicht abbildet, verweist auf „%1“.</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ in “%3”. Make them the same first.</source>
        <translation>„%1“ und „%2“ unterscheiden sich in „%3“. Gleichen Sie sie zuerst an.</translation>
    </message>
    <message>
        <source>Pods need a subnet of their own.</source>
        <translation>Pods benötigen ein eigenes Subnetz.</translation>
    </message>
    <message>
        <source>%1 names “%2” through a variable.</source>
        <translation>%1 nennt „%2“ über eine Variable.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>No node pool takes addresses from “%1”.</source>
        <translation>Kein Knotenpool bezieht Adressen aus „%1“.</translation>
    </message>
    <message>
        <source>The size of a pool in “%1” is not known.</source>
        <translation>Die Größe eines Pools in „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>“%1” is already the right size for %2 addresses.</source>
        <translation>„%1“ hat bereits die richtige Größe für %2 Adressen.</translation>
    </message>
    <message>
        <source>“%1” cannot be smaller than a /%2.</source>
        <translation>„%1“ kann nicht kleiner als ein /%2 sein.</translation>
    </message>
    <message>
        <source>“%1” needs %2 addresses, and half of it would have %3.</source>
        <translation>„%1“ benötigt %2 Adressen, und die Hälfte hätte %3.</translation>
    </message>
    <message>
        <source>Split “%1” into %2 and %3</source>
        <translation>„%1“ in %2 und %3 teilen</translation>
    </message>
    <message>
        <source>Select the two subnets to join.</source>
        <translation>Wählen Sie die beiden Subnetze aus, die zusammengeführt werden sollen.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are in different networks.</source>
        <translation>„%1“ und „%2“ liegen in verschiedenen Netzwerken.</translation>
    </message>
    <message>
        <source>%1 and %2 are not the two halves of one block.</source>
        <translation>%1 und %2 sind nicht die beiden Hälften eines Blocks.</translation>
    </message>
    <message>
        <source>%1 is free again.</source>
        <translation>%1 ist wieder frei.</translation>
    </message>
    <message>
        <source>Join “%1” and “%2” as %3</source>
        <translation>„%1“ und „%2“ zu %3 zusammenführen</translation>
    </message>
    <message>
        <source>An IPv4 range can only move to IPv4, and an IPv6 range to IPv6.</source>
        <translation>Ein IPv4-Bereich lässt sich nur nach IPv4 verschieben, ein IPv6-Bereich nur nach IPv6.</translation>
    </message>
    <message>
        <source>“%1” has this range already.</source>
        <translation>„%1“ hat diesen Bereich bereits.</translation>
    </message>
    <message>
        <source>%1 is only referred to here, so its range is not known.</source>
        <translation>Auf %1 wird hier nur verwiesen, daher ist der Bereich unbekannt.</translation>
    </message>
    <message>
        <source>It is not known where %1 lies, as its range is “%2”.</source>
        <translation>Wo %1 liegt, ist unbekannt, da der Bereich „%2“ lautet.</translation>
    </message>
    <message>
        <source>The range of %1 comes from a variable, so it cannot follow.</source>
        <translation>Der Bereich von %1 stammt aus einer Variablen und kann daher nicht folgen.</translation>
    </message>
    <message>
        <source>%1 (%2) would not fit in %3.</source>
        <translation>%1 (%2) würde nicht in %3 passen.</translation>
    </message>
    <message>
        <source>%1 keeps %2, which covers the old range but not the new one.</source>
        <translation>%1 behält %2, was den alten Bereich abdeckt, aber nicht den neuen.</translation>
    </message>
    <message>
        <source>%1 keeps %2, which may mean another network with the same addresses.</source>
        <translation>%1 behält %2, womit ein anderes Netzwerk mit denselben Adressen gemeint sein kann.</translation>
    </message>
    <message>
        <source>%1 keeps %2, as it belongs to someone else.</source>
        <translation>%1 behält %2, da die Ressource jemand anderem gehört.</translation>
    </message>
    <message>
        <source>%1 keeps %2, which comes from a variable.</source>
        <translation>%1 behält %2, da der Wert aus einer Variablen stammt.</translation>
    </message>
    <message>
        <source>%1 keeps %2, which has no place in the smaller range.</source>
        <translation>%1 behält %2, wofür im kleineren Bereich kein Platz ist.</translation>
    </message>
    <message>
        <source>“%1” has no well-formed range.</source>
        <translation>„%1“ hat keinen gültigen Bereich.</translation>
    </message>
    <message>
        <source>“%1” has no range %2 that can be moved.</source>
        <translation>„%1“ hat keinen Bereich %2, der verschoben werden kann.</translation>
    </message>
    <message>
        <source>fix: %1</source>
        <translation>Korrektur: %1</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <comment>errors, warnings, notes</comment>
        <translation>%1, %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserved %n range(s).</source>
        <translation>
            <numerusform>%n Bereich reserviert.</numerusform>
            <numerusform>%n Bereiche reserviert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n range(s) that the design already has.</source>
        <translation>
            <numerusform>%n Bereich ausgelassen, den der Entwurf bereits hat.</numerusform>
            <numerusform>%n Bereiche ausgelassen, die der Entwurf bereits hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import taken ranges</source>
        <translation>Belegte Bereiche importieren</translation>
    </message>
    <message>
        <source>%1 Fix: %2.</source>
        <translation>%1 Korrektur: %2.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is a kind of resource, such as &quot;Subnet&quot;, and %2 the name of what holds it.</extracomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Service range of the cluster</source>
        <translation>Dienstbereich des Clusters</translation>
    </message>
    <message>
        <source>Pod range of the cluster</source>
        <translation>Podbereich des Clusters</translation>
    </message>
    <message numerus="yes">
        <source>%1 is too small for %n node(s). Take a /%2 or larger, such as %3.</source>
        <translation>
            <numerusform>%1 ist zu klein für %n Knoten. Nehmen Sie ein /%2 oder größer, etwa %3.</numerusform>
            <numerusform>%1 ist zu klein für %n Knoten. Nehmen Sie ein /%2 oder größer, etwa %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A name has 2 to 44 lower-case letters, digits and hyphens. It starts with a letter, and does not end with a hyphen.</source>
        <translation>Ein Name besteht aus 2 bis 44 Kleinbuchstaben, Ziffern und Bindestrichen. Er beginnt mit einem Buchstaben und endet nicht mit einem Bindestrich.</translation>
    </message>
    <message>
        <source>The number of nodes must be from %1 to %2.</source>
        <translation>Die Anzahl der Knoten muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>“%1” is not an IPv4 range, such as 10.1.0.0/22.</source>
        <translation>„%1“ ist kein IPv4-Bereich wie 10.1.0.0/22.</translation>
    </message>
    <message>
        <source>AKS with a NAT gateway</source>
        <translation>AKS mit NAT-Gateway</translation>
    </message>
    <message>
        <source>AKS with Azure CNI Overlay, leaving through a NAT gateway</source>
        <translation>AKS mit Azure CNI Overlay, ausgehend über ein NAT-Gateway</translation>
    </message>
    <message>
        <source>Private AKS</source>
        <translation>Privates AKS</translation>
    </message>
    <message>
        <source>Private AKS with API Server VNet Integration and a bastion</source>
        <translation>Privates AKS mit API-Server-VNet-Integration und Bastion</translation>
    </message>
    <message>
        <source>AKS spoke on a hub</source>
        <translation>AKS-Spoke an einem Hub</translation>
    </message>
    <message>
        <source>An AKS spoke on an existing hub, leaving through the hub&apos;s firewall</source>
        <translation>Ein AKS-Spoke an einem vorhandenen Hub, ausgehend über dessen Firewall</translation>
    </message>
    <message>
        <source>Dual-stack AKS</source>
        <translation>Dual-Stack-AKS</translation>
    </message>
    <message>
        <source>AKS with IPv4 and IPv6</source>
        <translation>AKS mit IPv4 und IPv6</translation>
    </message>
    <message>
        <source>Public kubeadm</source>
        <translation>Öffentliches kubeadm</translation>
    </message>
    <message>
        <source>A kubeadm cluster with a public API server</source>
        <translation>Ein kubeadm-Cluster mit öffentlichem API-Server</translation>
    </message>
    <message>
        <source>Private kubeadm</source>
        <translation>Privates kubeadm</translation>
    </message>
    <message>
        <source>A kubeadm cluster with a private API server and a bastion</source>
        <translation>Ein kubeadm-Cluster mit privatem API-Server und Bastion</translation>
    </message>
    <message>
        <source>There is no starter “%1”. The starters are: %2.</source>
        <translation>Es gibt keinen Startentwurf „%1“. Die Startentwürfe sind: %2.</translation>
    </message>
    <message>
        <source>The reply:</source>
        <translation>Die Antwort:</translation>
    </message>
    <message>
        <source>Onwards:</source>
        <translation>Weiter:</translation>
    </message>
    <message>
        <source>%1: %2 from %3 to %4</source>
        <extracomment>&quot;Blocked: TCP 443 from subnet/spoke/nodes to internet&quot;</extracomment>
        <translation>%1: %2 von %3 nach %4</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Der Name:</translation>
    </message>
    <message>
        <source>From each row to each column: + all passes, ~ some passes, ? some may pass, x none passes.</source>
        <translation>Von jeder Zeile zu jeder Spalte: + alles kommt an, ~ ein Teil kommt an, ? ein Teil kommt vielleicht an, x nichts kommt an.</translation>
    </message>
    <message>
        <source>An expectation is about TCP, UDP, ICMP or all three.</source>
        <translation>Eine Erwartung betrifft TCP, UDP, ICMP oder alle drei.</translation>
    </message>
    <message>
        <source>Add expectation “%1”</source>
        <translation>Erwartung „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Expected NAME=VALUE.</source>
        <translation>Erwartet wurde NAME=VALUE.</translation>
    </message>
    <message>
        <source>The quotes around the value of %1 do not match.</source>
        <translation>Die Anführungszeichen um den Wert von %1 passen nicht zusammen.</translation>
    </message>
    <message>
        <source>%1 · %2 %3</source>
        <extracomment>A field, and the kind and name of its resource.</extracomment>
        <translation>%1 · %2 %3</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Kept in %1</source>
        <translation>Beibehalten in %1</translation>
    </message>
    <message>
        <source>Cannot lock the rehearsal subscription&apos;s file.</source>
        <translation>Die Datei des Probeabonnements kann nicht gesperrt werden.</translation>
    </message>
    <message>
        <source>Cannot read the rehearsal subscription&apos;s file. Delete it to start with an empty subscription.</source>
        <translation>Die Datei des Probeabonnements kann nicht gelesen werden. Löschen Sie sie, um mit einem leeren Abonnement zu beginnen.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Resize to %1</source>
        <translation>Größe auf %1 ändern</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Move %1 and its subnets to %2</source>
        <translation>%1 samt Subnetzen nach %2 verschieben</translation>
    </message>
    <message>
        <source>Give the API server a subnet of its own</source>
        <translation>Dem API-Server ein eigenes Subnetz geben</translation>
    </message>
    <message>
        <source>Turn on API Server VNet Integration</source>
        <translation>API-Server-VNet-Integration aktivieren</translation>
    </message>
    <message>
        <source>Cluster %1 names an API server subnet, but API Server VNet Integration is off.</source>
        <translation>Cluster %1 nennt ein API-Server-Subnetz, aber die API-Server-VNet-Integration ist deaktiviert.</translation>
    </message>
    <message>
        <source>Cluster %1 has API Server VNet Integration in your own network, but no subnet for the API server.</source>
        <translation>Cluster %1 nutzt die API-Server-VNet-Integration in Ihrem eigenen Netzwerk, hat aber kein Subnetz für den API-Server.</translation>
    </message>
    <message>
        <source>The API server of cluster %1 needs a subnet to itself, but pool %2 also uses %3.</source>
        <translation>Der API-Server von Cluster %1 benötigt ein Subnetz für sich allein, aber auch Pool %2 verwendet %3.</translation>
    </message>
    <message>
        <source>Subnet %1 is a /%2, and an API server needs a /28 or larger.</source>
        <translation>Subnetz %1 ist ein /%2, und ein API-Server benötigt ein /28 oder größer.</translation>
    </message>
    <message>
        <source>Subnet %1 holds an API server, so it must be delegated to %2.</source>
        <translation>Subnetz %1 enthält einen API-Server und muss daher an %2 delegiert sein.</translation>
    </message>
    <message>
        <source>Delegate it to AKS</source>
        <translation>An AKS delegieren</translation>
    </message>
    <message>
        <source>The API servers of %1 clusters, 9 addresses each, need %2; subnet %3 has %4. Running out takes an API server down.</source>
        <translation>Die API-Server von %1 Clustern benötigen bei je 9 Adressen %2; Subnetz %3 hat %4. Gehen die Adressen aus, fällt ein API-Server aus.</translation>
    </message>
    <message>
        <source>Cluster %1 is in %2, which has no API Server VNet Integration.</source>
        <translation>Cluster %1 liegt in %2, wo es keine API-Server-VNet-Integration gibt.</translation>
    </message>
    <message>
        <source>%1 is encrypted, so the %2 nodes of cluster %3 cannot reach its API server there.</source>
        <translation>%1 ist verschlüsselt, daher können die %2-Knoten von Cluster %3 dessen API-Server dort nicht erreichen.</translation>
    </message>
    <message>
        <source>%1 is encrypted, so nodes of generation v4 or later could not reach the API server of cluster %2 there.</source>
        <translation>%1 ist verschlüsselt, daher könnten Knoten ab Generation v4 den API-Server von Cluster %2 dort nicht erreichen.</translation>
    </message>
    <message>
        <source>Turn encryption off</source>
        <translation>Verschlüsselung deaktivieren</translation>
    </message>
    <message>
        <source>The KMS vault of cluster %1 is private, and only API Server VNet Integration lets the API server reach it. AKS refuses to create the cluster.</source>
        <translation>Der KMS-Tresor von Cluster %1 ist privat, und der API-Server erreicht ihn nur mit der API-Server-VNet-Integration. AKS lehnt das Erstellen des Clusters ab.</translation>
    </message>
    <message>
        <source>The KMS vault of cluster %1 is private, so AKS needs its ARM id.</source>
        <translation>Der KMS-Tresor von Cluster %1 ist privat, daher benötigt AKS seine ARM-ID.</translation>
    </message>
    <message>
        <source>An API server subnet is named, but API Server VNet Integration is off.</source>
        <translation>Ein API-Server-Subnetz ist angegeben, aber die API-Server-VNet-Integration ist deaktiviert.</translation>
    </message>
    <message>
        <source>API Server VNet Integration is on in your own vnet, with no API server subnet.</source>
        <translation>Die API-Server-VNet-Integration ist in Ihrem eigenen VNet aktiviert, aber ohne API-Server-Subnetz.</translation>
    </message>
    <message>
        <source>An API server subnet is smaller than /28, is not delegated to AKS, or also holds nodes or pods.</source>
        <translation>Ein API-Server-Subnetz ist kleiner als /28, nicht an AKS delegiert oder enthält auch Knoten oder Pods.</translation>
    </message>
    <message>
        <source>An API server subnet has fewer than 9 addresses for each cluster that shares it.</source>
        <translation>Ein API-Server-Subnetz hat weniger als 9 Adressen für jeden Cluster, der es nutzt.</translation>
    </message>
    <message>
        <source>API Server VNet Integration is on in an encrypted vnet, or in qatarcentral. A warning if no pool has machines of generation v4 or later.</source>
        <translation>Die API-Server-VNet-Integration ist in einem verschlüsselten VNet oder in qatarcentral aktiviert. Eine Warnung, wenn kein Pool VMs ab Generation v4 hat.</translation>
    </message>
    <message>
        <source>KMS uses a private vault without API Server VNet Integration, or without the vault&apos;s id.</source>
        <translation>KMS verwendet einen privaten Tresor ohne API-Server-VNet-Integration oder ohne die ID des Tresors.</translation>
    </message>
    <message>
        <source>Rename %1 to AzureBastionSubnet</source>
        <translation>%1 in AzureBastionSubnet umbenennen</translation>
    </message>
    <message>
        <source>Use AzureBastionSubnet</source>
        <translation>AzureBastionSubnet verwenden</translation>
    </message>
    <message>
        <source>Add an AzureBastionSubnet</source>
        <translation>AzureBastionSubnet hinzufügen</translation>
    </message>
    <message>
        <source>Bastion %1 is in subnet %2, but Azure takes only one named AzureBastionSubnet.</source>
        <translation>Bastion %1 liegt im Subnetz %2, aber Azure akzeptiert nur eines namens AzureBastionSubnet.</translation>
    </message>
    <message>
        <source>%1 is too small for AzureBastionSubnet, which must be a /26 or larger.</source>
        <translation>%1 ist zu klein für AzureBastionSubnet, das ein /26 oder größer sein muss.</translation>
    </message>
    <message>
        <source>%1 is small for AzureBastionSubnet. Azure has asked for a /26 since November 2021.</source>
        <translation>%1 ist knapp für AzureBastionSubnet. Azure verlangt seit November 2021 ein /26.</translation>
    </message>
    <message>
        <source>Azure refuses route table %1 on AzureBastionSubnet, whatever its routes are.</source>
        <translation>Azure lehnt die Routingtabelle %1 an AzureBastionSubnet ab, unabhängig von ihren Routen.</translation>
    </message>
    <message>
        <source>Bastion %1 has the %2 SKU, but needs %3 for: %4.</source>
        <translation>Bastion %1 hat die SKU %2, benötigt aber %3 für: %4.</translation>
    </message>
    <message>
        <source>Raise the SKU to %1</source>
        <translation>SKU auf %1 anheben</translation>
    </message>
    <message>
        <source>The number of scale units of %1 is %2, and Azure takes from %3 to %4.</source>
        <translation>Die Anzahl der Skalierungseinheiten von %1 ist %2, und Azure akzeptiert %3 bis %4.</translation>
    </message>
    <message>
        <source>Bastion %1 needs a Standard, static address, which %2 is not.</source>
        <translation>Bastion %1 benötigt eine statische Standard-Adresse, und %2 ist keine.</translation>
    </message>
    <message>
        <source>Replace it with a new public IP</source>
        <translation>Durch eine neue öffentliche IP ersetzen</translation>
    </message>
    <message>
        <source>%1 has bastion %2 already, and a vnet takes only one.</source>
        <translation>%1 hat bereits die Bastion %2, und ein VNet kann nur eine haben.</translation>
    </message>
    <message>
        <source>Remove bastion %1</source>
        <translation>Bastion %1 entfernen</translation>
    </message>
    <message>
        <source>A bastion&apos;s subnet is not named AzureBastionSubnet.</source>
        <translation>Das Subnetz einer Bastion heißt nicht AzureBastionSubnet.</translation>
    </message>
    <message>
        <source>AzureBastionSubnet is a /28 or smaller.</source>
        <translation>AzureBastionSubnet ist ein /28 oder kleiner.</translation>
    </message>
    <message>
        <source>AzureBastionSubnet is a /27, below the documented /26.</source>
        <translation>AzureBastionSubnet ist ein /27 und damit kleiner als das dokumentierte /26.</translation>
    </message>
    <message>
        <source>AzureBastionSubnet has a route table.</source>
        <translation>AzureBastionSubnet hat eine Routingtabelle.</translation>
    </message>
    <message>
        <source>A bastion uses a feature that its SKU lacks, has scale units outside 2 to 50 or an address that is not Standard and static, or is the second in its vnet.</source>
        <translation>Eine Bastion nutzt eine Funktion, die ihrer SKU fehlt, hat Skalierungseinheiten außerhalb von 2 bis 50 oder keine statische Standard-Adresse, oder sie ist die zweite in ihrem VNet.</translation>
    </message>
    <message>
        <source>TCP %1 from %2</source>
        <translation>TCP %1 von %2</translation>
    </message>
    <message>
        <source>TCP %1 to %2</source>
        <translation>TCP %1 nach %2</translation>
    </message>
    <message>
        <source>%1 (denied by %2)</source>
        <translation>%1 (verweigert durch %2)</translation>
    </message>
    <message>
        <source>Add the rules that Bastion needs</source>
        <translation>Für Bastion nötige Regeln hinzufügen</translation>
    </message>
    <message>
        <source>Security group %1 has no rule of its own for traffic that Bastion needs, so Azure may refuse it: %2.</source>
        <translation>Sicherheitsgruppe %1 hat keine eigene Regel für Datenverkehr, den Bastion benötigt, daher lehnt Azure sie möglicherweise ab: %2.</translation>
    </message>
    <message>
        <source>Security group %1 blocks traffic that Bastion needs, so Azure refuses it: %2.</source>
        <translation>Sicherheitsgruppe %1 blockiert Datenverkehr, den Bastion benötigt, daher lehnt Azure sie ab: %2.</translation>
    </message>
    <message>
        <source>The security group on AzureBastionSubnet denies traffic that Bastion needs.</source>
        <translation>Die Sicherheitsgruppe an AzureBastionSubnet verweigert Datenverkehr, den Bastion benötigt.</translation>
    </message>
    <message>
        <source>That traffic passes only through default rules, or port 80 to the internet is denied.</source>
        <translation>Dieser Datenverkehr wird nur durch Standardregeln zugelassen, oder Port 80 ins Internet wird verweigert.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>Auf %1 vergrößern</translation>
    </message>
    <message>
        <source>Add %1 to %2, and move there</source>
        <translation>%1 zu %2 hinzufügen und dorthin verschieben</translation>
    </message>
    <message>
        <source>Switch to CNI Overlay</source>
        <translation>Zu CNI Overlay wechseln</translation>
    </message>
    <message>
        <source>Put pool %1 in %2</source>
        <translation>Pool %1 in %2 platzieren</translation>
    </message>
    <message>
        <source>Put the other pools in %1</source>
        <translation>Die anderen Pools in %1 platzieren</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) plus %1 surge</source>
        <translation>
            <numerusform>%n Knoten plus %1 Surge</numerusform>
            <numerusform>%n Knoten plus %1 Surge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 pods each,</source>
        <translation>%1 mit je %2 Pods</translation>
    </message>
    <message>
        <source>%1, %2 addresses each,</source>
        <translation>%1 mit je %2 Adressen</translation>
    </message>
    <message numerus="yes">
        <source>%n private endpoint(s)</source>
        <translation>
            <numerusform>%n privater Endpunkt</numerusform>
            <numerusform>%n private Endpunkte</numerusform>
        </translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>Subnet %1 is too small: %2 need %3 addresses; the subnet has %4.</source>
        <translation>Subnetz %1 ist zu klein: %2 benötigen %3 Adressen; das Subnetz hat %4.</translation>
    </message>
    <message>
        <source>Subnet %1 fits its pools now, but an upgrade or scale-out will fail: %2 need %3 addresses; the subnet has %4.</source>
        <translation>Subnetz %1 reicht derzeit für seine Pools, aber ein Upgrade oder Aufskalieren wird fehlschlagen: %2 benötigen %3 Adressen; das Subnetz hat %4.</translation>
    </message>
    <message>
        <source>%1 is too small: each node takes a /24, so it holds %2, and the pools reach %3.</source>
        <translation>%1 ist zu klein: Jeder Knoten belegt ein /24, daher reicht er für %2, und die Pools erreichen %3.</translation>
    </message>
    <message>
        <source>%1 fits the pools now, but an upgrade or scale-out will fail: each node takes a /24, so it holds %2, and the pools reach %3.</source>
        <translation>%1 reicht derzeit für die Pools, aber ein Upgrade oder Aufskalieren wird fehlschlagen: Jeder Knoten belegt ein /24, daher reicht er für %2, und die Pools erreichen %3.</translation>
    </message>
    <message>
        <source>The nodes and pods of the pools in a subnet need more addresses than it has.</source>
        <translation>Die Knoten und Pods der Pools in einem Subnetz benötigen mehr Adressen, als es hat.</translation>
    </message>
    <message>
        <source>A subnet holds its pools now, but not at their peak with the surge nodes of an upgrade.</source>
        <translation>Ein Subnetz reicht derzeit für seine Pools, aber nicht bei deren Höchststand samt den Surge-Knoten eines Upgrades.</translation>
    </message>
    <message>
        <source>The pod range has fewer /24 blocks than the cluster has nodes, or with overlay may have.</source>
        <translation>Der Podbereich hat weniger /24-Blöcke, als der Cluster Knoten hat oder mit Overlay haben kann.</translation>
    </message>
    <message>
        <source>The pod range holds the nodes now, but not at their peak with the surge nodes of an upgrade.</source>
        <translation>Der Podbereich reicht derzeit für die Knoten, aber nicht bei deren Höchststand samt den Surge-Knoten eines Upgrades.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>CAPZ refuses the name “%1”. Use ASCII letters, digits, “_”, “.” and “-”.</source>
        <translation>CAPZ lehnt den Namen „%1“ ab. Verwenden Sie ASCII-Buchstaben, Ziffern, „_“, „.“ und „-“.</translation>
    </message>
    <message>
        <source>CAPZ refuses the resource group “%1”. Use ASCII letters, digits, “_”, “.”, “-” and parentheses.</source>
        <translation>CAPZ lehnt die Ressourcengruppe „%1“ ab. Verwenden Sie ASCII-Buchstaben, Ziffern, „_“, „.“, „-“ und runde Klammern.</translation>
    </message>
    <message>
        <source>CAPZ does not take “%1” for “%2”. The choices are: %3.</source>
        <translation>CAPZ akzeptiert „%1“ nicht für „%2“. Zur Auswahl stehen: %3.</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>In „%1“ ändern</translation>
    </message>
    <message>
        <source>“%1” is %2, and CAPZ takes from %3 to %4.</source>
        <translation>„%1“ ist %2, und CAPZ akzeptiert %3 bis %4.</translation>
    </message>
    <message>
        <source>CAPZ refuses the cluster name “%1”. Use 2 to 44 lower-case letters, digits and “-”, with no “-” at either end.</source>
        <translation>CAPZ lehnt den Clusternamen „%1“ ab. Verwenden Sie 2 bis 44 Kleinbuchstaben, Ziffern und „-“, ohne „-“ am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>CAPZ refuses the cluster name “%1”, as it holds “microsoft” or “windows”.</source>
        <translation>CAPZ lehnt den Clusternamen „%1“ ab, da er „microsoft“ oder „windows“ enthält.</translation>
    </message>
    <message>
        <source>Kubernetes refuses the cluster name “%1”. Use lower-case letters, digits and “-”.</source>
        <translation>Kubernetes lehnt den Clusternamen „%1“ ab. Verwenden Sie Kleinbuchstaben, Ziffern und „-“.</translation>
    </message>
    <message>
        <source>The DNS prefix defaults to the name, “%1”, which CAPZ refuses. It takes 2 to 54 letters, digits and “-”.</source>
        <translation>Das DNS-Präfix ist standardmäßig der Name „%1“, den CAPZ ablehnt. Zulässig sind 2 bis 54 Buchstaben, Ziffern und „-“.</translation>
    </message>
    <message>
        <source>CAPZ refuses the DNS prefix “%1”. Use 2 to 54 letters, digits and “-”, with no “-” at either end.</source>
        <translation>CAPZ lehnt das DNS-Präfix „%1“ ab. Verwenden Sie 2 bis 54 Buchstaben, Ziffern und „-“, ohne „-“ am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>CAPZ refuses “%1” as the subnet of a pool. It takes 2 to 80 letters, digits, “_”, “.” and “-”, with a letter or digit at both ends.</source>
        <translation>CAPZ lehnt „%1“ als Subnetz eines Pools ab. Zulässig sind 2 bis 80 Buchstaben, Ziffern, „_“, „.“ und „-“, mit einem Buchstaben oder einer Ziffer an Anfang und Ende.</translation>
    </message>
    <message>
        <source>%1 %2 needs an identityRef that names the AzureClusterIdentity with which CAPZ signs in.</source>
        <translation>%1 %2 benötigt eine identityRef auf die AzureClusterIdentity, mit der sich CAPZ anmeldet.</translation>
    </message>
    <message>
        <source>The identityRef of cluster %1 must have the kind AzureClusterIdentity.</source>
        <translation>Die identityRef von Cluster %1 muss die Art AzureClusterIdentity haben.</translation>
    </message>
    <message>
        <source>Make it the control plane subnet</source>
        <translation>Zum Subnetz der Steuerungsebene machen</translation>
    </message>
    <message>
        <source>Make it a node subnet</source>
        <translation>Zum Knotensubnetz machen</translation>
    </message>
    <message>
        <source>Subnet %1 is the second with the role %2, and CAPZ takes one.</source>
        <translation>Subnetz %1 ist das zweite mit der Rolle %2, und CAPZ akzeptiert nur eines.</translation>
    </message>
    <message>
        <source>Subnet %1 needs a role: node, control-plane, bastion or cluster.</source>
        <translation>Subnetz %1 benötigt eine Rolle: node, control-plane, bastion oder cluster.</translation>
    </message>
    <message>
        <source>Subnet %1 has the role “%2”, and CAPZ takes node, control-plane, bastion or cluster.</source>
        <translation>Subnetz %1 hat die Rolle „%2“, und CAPZ akzeptiert node, control-plane, bastion oder cluster.</translation>
    </message>
    <message>
        <source>Cluster %1 names a resource group for its private DNS zone, so CAPZ wants the zone&apos;s name too.</source>
        <translation>Cluster %1 nennt eine Ressourcengruppe für seine private DNS-Zone, daher verlangt CAPZ auch den Namen der Zone.</translation>
    </message>
    <message>
        <source>Remove the zone&apos;s group</source>
        <translation>Gruppe der Zone entfernen</translation>
    </message>
    <message>
        <source>Cluster %1 has a public API server, and CAPZ takes a private DNS zone only for an internal one.</source>
        <translation>Cluster %1 hat einen öffentlichen API-Server, und CAPZ akzeptiert eine private DNS-Zone nur für einen internen.</translation>
    </message>
    <message>
        <source>Remove the zone</source>
        <translation>Zone entfernen</translation>
    </message>
    <message>
        <source>“%1” is not a DNS name. Use labels of at most 63 letters, digits, “_” and “-”, joined by “.”.</source>
        <translation>„%1“ ist kein DNS-Name. Verwenden Sie durch „.“ verbundene Bezeichnungen aus höchstens 63 Buchstaben, Ziffern, „_“ und „-“.</translation>
    </message>
    <message>
        <source>Azure refuses the private DNS zone “%1”, which has only one label.</source>
        <translation>Azure lehnt die private DNS-Zone „%1“ ab, da sie aus nur einer Bezeichnung besteht.</translation>
    </message>
    <message>
        <source>CAPZ refuses the name of a cluster, its DNS prefix, its vnet&apos;s resource group or a pool&apos;s subnet.</source>
        <translation>CAPZ lehnt den Namen eines Clusters, sein DNS-Präfix, die Ressourcengruppe seines VNets oder das Subnetz eines Pools ab.</translation>
    </message>
    <message>
        <source>A manifest has no identityRef, or an AzureCluster&apos;s is not of the kind AzureClusterIdentity.</source>
        <translation>Ein Manifest hat keine identityRef, oder die eines AzureCluster hat nicht die Art AzureClusterIdentity.</translation>
    </message>
    <message>
        <source>A subnet has no role or an unknown one, or is the second with the role control-plane or cluster.</source>
        <translation>Ein Subnetz hat keine oder eine unbekannte Rolle, oder es ist das zweite mit der Rolle control-plane oder cluster.</translation>
    </message>
    <message>
        <source>A kubeadm cluster&apos;s private DNS zone is malformed or beside a public API server, or has a group and no name.</source>
        <translation>Die private DNS-Zone eines kubeadm-Clusters ist ungültig, steht neben einem öffentlichen API-Server oder hat eine Gruppe, aber keinen Namen.</translation>
    </message>
    <message>
        <source>%1 lists the endpoint %2 twice, which Kubernetes refuses.</source>
        <translation>%1 führt den Endpunkt %2 zweimal auf, was Kubernetes ablehnt.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>AzureCluster refuses %1, although Azure has it. To keep it, create the network first.</source>
        <translation>AzureCluster lehnt %1 ab, obwohl es den Endpunkt in Azure gibt. Um ihn zu behalten, erstellen Sie zuerst das Netzwerk.</translation>
    </message>
    <message>
        <source>CAPZ cannot create a service endpoint “%1”. Did you mean “%2”?</source>
        <translation>CAPZ kann keinen Dienstendpunkt „%1“ erstellen. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is not a service endpoint that Netloom knows. Those are: %2.</source>
        <translation>„%1“ ist kein Dienstendpunkt, den Netloom kennt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>The location %1 is listed twice, which CAPZ refuses.</source>
        <translation>Der Standort %1 ist zweimal aufgeführt, was CAPZ ablehnt.</translation>
    </message>
    <message>
        <source>“%1” is not a region that Netloom knows, nor *.</source>
        <translation>„%1“ ist weder eine Region, die Netloom kennt, noch *.</translation>
    </message>
    <message>
        <source>CAPZ refuses the location “%1”. It takes a region&apos;s id, such as %2, or *.</source>
        <translation>CAPZ lehnt den Standort „%1“ ab. Zulässig ist die ID einer Region, etwa %2, oder *.</translation>
    </message>
    <message>
        <source>CAPZ needs at least one location for the endpoint %1.</source>
        <translation>CAPZ benötigt mindestens einen Standort für den Endpunkt %1.</translation>
    </message>
    <message>
        <source>In %1, “%2” must be a list.</source>
        <translation>In %1 muss „%2“ eine Liste sein.</translation>
    </message>
    <message>
        <source>AzureCluster refuses %1. Apply the network first, and export cluster %2 with the network as existing.</source>
        <translation>AzureCluster lehnt %1 ab. Wenden Sie zuerst das Netzwerk an, und exportieren Sie Cluster %2 mit vorhandenem Netzwerk.</translation>
    </message>
    <message>
        <source>CAPZ does not manage %1, so it ignores the service endpoints of %2.</source>
        <translation>CAPZ verwaltet %1 nicht und ignoriert daher die Dienstendpunkte von %2.</translation>
    </message>
    <message>
        <source>%1 is in a resource group of its own. If it exists already, CAPZ ignores the service endpoints of %2.</source>
        <translation>%1 liegt in einer eigenen Ressourcengruppe. Ist es bereits vorhanden, ignoriert CAPZ die Dienstendpunkte von %2.</translation>
    </message>
    <message>
        <source>CAPZ needs a connection with a privateLinkServiceID for private endpoint %1.</source>
        <translation>CAPZ benötigt für den privaten Endpunkt %1 eine Verbindung mit einer privateLinkServiceID.</translation>
    </message>
    <message>
        <source>CAPZ refuses “%1” as a private endpoint&apos;s target. It takes a resource&apos;s whole ARM id.</source>
        <translation>CAPZ lehnt „%1“ als Ziel eines privaten Endpunkts ab. Zulässig ist die vollständige ARM-ID einer Ressource.</translation>
    </message>
    <message>
        <source>A request message may have at most 140 characters.</source>
        <translation>Eine Anforderungsnachricht darf höchstens 140 Zeichen haben.</translation>
    </message>
    <message>
        <source>“%1” must be an IP address, not “%2”.</source>
        <translation>„%1“ muss eine IP-Adresse sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>A service endpoint in a CAPZ manifest is unknown, repeated or, in an AzureCluster, Microsoft.Storage.Global, or has missing or wrong locations. A warning for that service in a drawn design, and for endpoints in a vnet that CAPZ does not manage.</source>
        <translation>Ein Dienstendpunkt in einem CAPZ-Manifest ist unbekannt, doppelt oder (in einem AzureCluster) Microsoft.Storage.Global, oder seine Standorte fehlen oder sind falsch. Eine Warnung für diesen Dienst in einem gezeichneten Entwurf und für Endpunkte in einem VNet, das CAPZ nicht verwaltet.</translation>
    </message>
    <message>
        <source>A private endpoint in a CAPZ manifest has no connection, or a name, target, message or address that is refused.</source>
        <translation>Ein privater Endpunkt in einem CAPZ-Manifest hat keine Verbindung, oder Name, Ziel, Nachricht oder Adresse werden abgelehnt.</translation>
    </message>
    <message>
        <source>%1 has no place for %2, so Kubernetes refuses or drops it.</source>
        <translation>%1 bietet keinen Platz für %2, daher lehnt Kubernetes dies ab oder verwirft es.</translation>
    </message>
    <message>
        <source>In %1, “%2” must hold keys and their values.</source>
        <translation>In %1 muss „%2“ Schlüssel mit ihren Werten enthalten.</translation>
    </message>
    <message>
        <source>In %1, “%2” must be a whole number, without quotes.</source>
        <translation>In %1 muss „%2“ eine ganze Zahl ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>In %1, “%2” must be true or false, without quotes.</source>
        <translation>In %1 muss „%2“ true oder false sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>In %1, “%2” must be a string, so this value needs quotes.</source>
        <translation>In %1 muss „%2“ eine Zeichenfolge sein, daher benötigt dieser Wert Anführungszeichen.</translation>
    </message>
    <message>
        <source>In %1, “%2” takes one string, not a list or a map.</source>
        <translation>In %1 erwartet „%2“ eine einzelne Zeichenfolge, keine Liste oder Map.</translation>
    </message>
    <message>
        <source>Put it in quotes</source>
        <translation>In Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>Anführungszeichen entfernen</translation>
    </message>
    <message>
        <source>%1 has no field “%2” in “%3”. Did you mean “%4”?</source>
        <translation>%1 hat kein Feld „%2“ in „%3“. Meinten Sie „%4“?</translation>
    </message>
    <message>
        <source>%1 has no field “%2” in “%3”. There is one in “%4”.</source>
        <translation>%1 hat kein Feld „%2“ in „%3“. In „%4“ gibt es eines.</translation>
    </message>
    <message>
        <source>%1 has no field “%2” in “%3”, so Kubernetes refuses or drops it.</source>
        <translation>%1 hat kein Feld „%2“ in „%3“, daher lehnt Kubernetes es ab oder verwirft es.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>An AzureCluster, an AzureManagedControlPlane or a template of one has a field that CAPZ does not.</source>
        <translation>Ein AzureCluster, eine AzureManagedControlPlane oder eine Vorlage dafür hat ein Feld, das CAPZ nicht kennt.</translation>
    </message>
    <message>
        <source>A value in such an object has the wrong type, as a port without quotes has.</source>
        <translation>Ein Wert in einem solchen Objekt hat den falschen Typ, etwa ein Port ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Declare that %1 is on</source>
        <translation>%1 als aktiviert angeben</translation>
    </message>
    <message>
        <source>Cluster %1 has an extended location, which CAPZ refuses unless its feature gate %2 is on (%3=true).</source>
        <translation>Cluster %1 hat einen erweiterten Standort, den CAPZ ablehnt, sofern das Feature-Gate %2 nicht aktiviert ist (%3=true).</translation>
    </message>
    <message>
        <source>The public API server of cluster %1 also has a private address, which CAPZ refuses unless its feature gate %2 is on (%3=true).</source>
        <translation>Der öffentliche API-Server von Cluster %1 hat auch eine private Adresse, die CAPZ ablehnt, sofern das Feature-Gate %2 nicht aktiviert ist (%3=true).</translation>
    </message>
    <message>
        <source>Remove the private address</source>
        <translation>Private Adresse entfernen</translation>
    </message>
    <message>
        <source>The public API server of cluster %1 has %2 public IPs in its frontends, and CAPZ takes exactly one.</source>
        <translation>Der öffentliche API-Server von Cluster %1 hat %2 öffentliche IPs in seinen Front-Ends, und CAPZ akzeptiert genau eine.</translation>
    </message>
    <message>
        <source>The public API server of cluster %1 must have a frontendIPsCount of 1.</source>
        <translation>Der öffentliche API-Server von Cluster %1 muss einen frontendIPsCount von 1 haben.</translation>
    </message>
    <message>
        <source>With the gate APIServerILB, CAPZ gives the API server a private address by default. %1</source>
        <translation>Mit dem Gate APIServerILB gibt CAPZ dem API-Server standardmäßig eine private Adresse. %1</translation>
    </message>
    <message>
        <source>The API server of cluster %1 is internal, so CAPZ refuses a public IP for it.</source>
        <translation>Der API-Server von Cluster %1 ist intern, daher lehnt CAPZ eine öffentliche IP für ihn ab.</translation>
    </message>
    <message>
        <source>Remove the public IP</source>
        <translation>Öffentliche IP entfernen</translation>
    </message>
    <message>
        <source>The internal API server of cluster %1 takes one private address, on its first frontend.</source>
        <translation>Der interne API-Server von Cluster %1 akzeptiert nur eine private Adresse, und zwar an seinem ersten Front-End.</translation>
    </message>
    <message>
        <source>Cluster %1 lists a frontend for its internal API server, so that needs a privateIP.</source>
        <translation>Cluster %1 führt ein Front-End für seinen internen API-Server auf, das daher eine privateIP benötigt.</translation>
    </message>
    <message>
        <source>Each frontend of a load balancer needs a name.</source>
        <translation>Jedes Front-End eines Load Balancers benötigt einen Namen.</translation>
    </message>
    <message>
        <source>Zone %1 is listed twice, which Kubernetes refuses.</source>
        <translation>Zone %1 ist zweimal aufgeführt, was Kubernetes ablehnt.</translation>
    </message>
    <message>
        <source>Remove that load balancer</source>
        <translation>Diesen Load Balancer entfernen</translation>
    </message>
    <message>
        <source>The control plane of cluster %1 leaves by its public load balancer, so CAPZ refuses an outbound one for it.</source>
        <translation>Die Steuerungsebene von Cluster %1 nutzt ausgehend ihren öffentlichen Load Balancer, daher lehnt CAPZ einen eigenen ausgehenden für sie ab.</translation>
    </message>
    <message>
        <source>An extended location needs the gate EdgeZone, or a public API server&apos;s private address the gate APIServerILB, and the cluster&apos;s featureGates do not declare it on.</source>
        <translation>Ein erweiterter Standort erfordert das Gate EdgeZone oder die private Adresse eines öffentlichen API-Servers das Gate APIServerILB, und die featureGates des Clusters geben es nicht als aktiviert an.</translation>
    </message>
    <message>
        <source>The API server&apos;s load balancer has a name, timeout or frontends that CAPZ refuses, or any load balancer such zones.</source>
        <translation>CAPZ lehnt Name, Timeout oder Front-Ends des Load Balancers des API-Servers ab, oder die Zonen eines beliebigen Load Balancers.</translation>
    </message>
    <message>
        <source>A public control plane has an outbound load balancer, or one has over 16 IPs or a timeout outside 4 to 30.</source>
        <translation>Eine öffentliche Steuerungsebene hat einen ausgehenden Load Balancer, oder ein solcher hat mehr als 16 IPs oder ein Timeout außerhalb von 4 bis 30.</translation>
    </message>
    <message>
        <source>Cluster %1 has %2 ranges in “%3”. AzureManagedControlPlane takes one, so it has no dual stack.</source>
        <translation>Cluster %1 hat %2 Bereiche in „%3“. AzureManagedControlPlane akzeptiert nur einen und bietet daher kein Dual-Stack.</translation>
    </message>
    <message>
        <source>Keep only %1</source>
        <translation>Nur %1 behalten</translation>
    </message>
    <message>
        <source>Cluster %1 has a DNS address, so CAPZ wants a service range in its Cluster too.</source>
        <translation>Cluster %1 hat eine DNS-Adresse, daher verlangt CAPZ auch einen Dienstbereich in seinem Cluster-Objekt.</translation>
    </message>
    <message>
        <source>Remove the DNS address</source>
        <translation>DNS-Adresse entfernen</translation>
    </message>
    <message>
        <source>The DNS address of cluster %1 is %2, and CAPZ takes only one that ends in .10.</source>
        <translation>Die DNS-Adresse von Cluster %1 ist %2, und CAPZ akzeptiert nur eine, die auf .10 endet.</translation>
    </message>
    <message>
        <source>Cluster %1 has the Cilium data plane, which CAPZ takes only with overlay and the network policy cilium.</source>
        <translation>Cluster %1 hat die Cilium-Datenebene, die CAPZ nur mit Overlay und der Netzwerkrichtlinie cilium akzeptiert.</translation>
    </message>
    <message>
        <source>Use the network policy cilium</source>
        <translation>Netzwerkrichtlinie cilium verwenden</translation>
    </message>
    <message>
        <source>Cluster %1 has the network policy cilium, which CAPZ refuses with the data plane azure.</source>
        <translation>Cluster %1 hat die Netzwerkrichtlinie cilium, die CAPZ mit der Datenebene azure ablehnt.</translation>
    </message>
    <message>
        <source>Use the Cilium data plane</source>
        <translation>Cilium-Datenebene verwenden</translation>
    </message>
    <message>
        <source>The load balancer of cluster %1 has several sources of outbound IPs (%2), and CAPZ takes one.</source>
        <translation>Der Load Balancer von Cluster %1 hat mehrere Quellen für ausgehende IPs (%2), und CAPZ akzeptiert nur eine.</translation>
    </message>
    <message>
        <source>Keep only “%1”</source>
        <translation>Nur „%1“ behalten</translation>
    </message>
    <message>
        <source>CAPZ refuses the authorized range “%1”. Write an address and a length, as in 203.0.113.7/32.</source>
        <translation>CAPZ lehnt den autorisierten Bereich „%1“ ab. Geben Sie Adresse und Länge an, wie in 203.0.113.7/32.</translation>
    </message>
    <message>
        <source>Cluster %1 is public, and CAPZ takes a private DNS zone only for a private cluster.</source>
        <translation>Cluster %1 ist öffentlich, und CAPZ akzeptiert eine private DNS-Zone nur für einen privaten Cluster.</translation>
    </message>
    <message>
        <source>Make the cluster private</source>
        <translation>Cluster privat machen</translation>
    </message>
    <message>
        <source>CAPZ refuses the private DNS zone of cluster %1. Its id must end like privateDnsZones/privatelink.REGION.azmk8s.io, in that case.</source>
        <translation>CAPZ lehnt die private DNS-Zone von Cluster %1 ab. Ihre ID muss wie privateDnsZones/privatelink.REGION.azmk8s.io enden, in genau dieser Schreibweise.</translation>
    </message>
    <message>
        <source>An AzureManagedControlPlane has several pod or service ranges, or a DNS address that does not end in .10 or has no service range.</source>
        <translation>Eine AzureManagedControlPlane hat mehrere Pod- oder Dienstbereiche oder eine DNS-Adresse, die nicht auf .10 endet oder der ein Dienstbereich fehlt.</translation>
    </message>
    <message>
        <source>It has a policy, outbound type or SKU that CAPZ lacks, or Cilium&apos;s data plane, policy and overlay do not go together.</source>
        <translation>Sie hat eine Richtlinie, einen ausgehenden Typ oder eine SKU, die CAPZ nicht kennt, oder Datenebene, Richtlinie und Overlay passen bei Cilium nicht zusammen.</translation>
    </message>
    <message>
        <source>Its load balancer has a number out of bounds, or several sources of outbound IPs.</source>
        <translation>Ihr Load Balancer hat eine Zahl außerhalb der Grenzen oder mehrere Quellen für ausgehende IPs.</translation>
    </message>
    <message>
        <source>One of its authorized ranges has no length, or its own private DNS zone is misnamed or on a public cluster.</source>
        <translation>Einem ihrer autorisierten Bereiche fehlt die Länge, oder ihre eigene private DNS-Zone ist falsch benannt oder gehört zu einem öffentlichen Cluster.</translation>
    </message>
    <message>
        <source>Rule %1 has both “source” and “sources”, and CAPZ takes only one of the two.</source>
        <translation>Regel %1 hat sowohl „source“ als auch „sources“, und CAPZ akzeptiert nur eines von beiden.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Rule %1 has no “%2”. CAPZ has no default for it, and Azure needs one.</source>
        <translation>Der Regel %1 fehlt „%2“. CAPZ hat dafür keinen Standardwert, und Azure benötigt einen Wert.</translation>
    </message>
    <message>
        <source>CAPZ does not manage %1, so it ignores the rules of %2, and does not open the API port.</source>
        <translation>CAPZ verwaltet %1 nicht, ignoriert daher die Regeln von %2 und öffnet den API-Port nicht.</translation>
    </message>
    <message>
        <source>%1 is in a resource group of its own. If it exists already, CAPZ ignores the rules of %2.</source>
        <translation>%1 liegt in einer eigenen Ressourcengruppe. Ist es bereits vorhanden, ignoriert CAPZ die Regeln von %2.</translation>
    </message>
    <message>
        <source>Bastion %1 has tunneling, which CAPZ takes only with the Standard SKU.</source>
        <translation>Bastion %1 nutzt Tunneling, was CAPZ nur mit der SKU Standard akzeptiert.</translation>
    </message>
    <message>
        <source>Remove the second peering</source>
        <translation>Zweites Peering entfernen</translation>
    </message>
    <message>
        <source>%1 lists a peering with %2 twice, and only one is possible.</source>
        <translation>%1 führt ein Peering mit %2 zweimal auf, und nur eines ist möglich.</translation>
    </message>
    <message>
        <source>A rule in an AzureCluster has a protocol other than Tcp, Udp, Icmp or *, has both source and sources, or lacks ports or addresses.</source>
        <translation>Eine Regel in einem AzureCluster hat ein anderes Protokoll als Tcp, Udp, Icmp oder *, hat sowohl source als auch sources, oder ihr fehlen Ports oder Adressen.</translation>
    </message>
    <message>
        <source>An AzureCluster lists security rules for a vnet that is marked as existing or has ids. A note if the vnet only has a group of its own.</source>
        <translation>Ein AzureCluster führt Sicherheitsregeln für ein VNet auf, das als vorhanden markiert ist oder IDs hat. Ein Hinweis, wenn das VNet nur eine eigene Gruppe hat.</translation>
    </message>
    <message>
        <source>The bastion of an AzureCluster is neither Basic nor Standard, or is Basic with tunneling.</source>
        <translation>Die Bastion eines AzureCluster ist weder Basic noch Standard, oder sie ist Basic mit Tunneling.</translation>
    </message>
    <message>
        <source>An AzureCluster lists one remote vnet twice.</source>
        <translation>Ein AzureCluster führt ein Remote-VNet zweimal auf.</translation>
    </message>
    <message>
        <source>Add the role assignments</source>
        <translation>Rollenzuweisungen hinzufügen</translation>
    </message>
    <message>
        <source>Use a user-assigned identity, with its roles</source>
        <translation>Benutzerseitig zugewiesene Identität samt Rollen verwenden</translation>
    </message>
    <message>
        <source>The pod range of cluster %1 (%2)</source>
        <translation>Der Podbereich von Cluster %1 (%2)</translation>
    </message>
    <message>
        <source>The service range of cluster %1 (%2)</source>
        <translation>Der Dienstbereich von Cluster %1 (%2)</translation>
    </message>
    <message>
        <source>The default pod range of cluster %1 (%2)</source>
        <translation>Der Standardpodbereich von Cluster %1 (%2)</translation>
    </message>
    <message>
        <source>The default service range of cluster %1 (%2)</source>
        <translation>Der Standarddienstbereich von Cluster %1 (%2)</translation>
    </message>
    <message>
        <source>Move pods to %1</source>
        <translation>Pods nach %1 verschieben</translation>
    </message>
    <message>
        <source>Move services to %1</source>
        <translation>Dienste nach %1 verschieben</translation>
    </message>
    <message>
        <source>Widen the pod range to %1</source>
        <translation>Podbereich auf %1 erweitern</translation>
    </message>
    <message>
        <source>Cluster %1 sets no service range, and AKS&apos;s default, %2, overlaps subnet %3 (%4). AKS refuses to create the cluster.</source>
        <translation>Cluster %1 legt keinen Dienstbereich fest, und der AKS-Standard %2 überschneidet sich mit Subnetz %3 (%4). AKS lehnt das Erstellen des Clusters ab.</translation>
    </message>
    <message>
        <source>The service range of cluster %1, %2, overlaps subnet %3 (%4). AKS refuses to create the cluster.</source>
        <translation>Der Dienstbereich von Cluster %1, %2, überschneidet sich mit Subnetz %3 (%4). AKS lehnt das Erstellen des Clusters ab.</translation>
    </message>
    <message>
        <source>%1 overlaps subnet %2 (%3). AKS refuses to create the cluster.</source>
        <translation>%1 überschneidet sich mit Subnetz %2 (%3). AKS lehnt das Erstellen des Clusters ab.</translation>
    </message>
    <message>
        <source>%1 overlaps its service range (%2). AKS refuses to create the cluster.</source>
        <translation>%1 überschneidet sich mit dessen Dienstbereich (%2). AKS lehnt das Erstellen des Clusters ab.</translation>
    </message>
    <message>
        <source>%1 overlaps %2 (%3), so pods cannot reach the addresses that the two share.</source>
        <translation>%1 überschneidet sich mit %2 (%3), daher können Pods die gemeinsamen Adressen nicht erreichen.</translation>
    </message>
    <message>
        <source>%1 overlaps %2, the network that AKS makes for a cluster that names no subnet.</source>
        <translation>%1 überschneidet sich mit %2, dem Netzwerk, das AKS für einen Cluster ohne Subnetz erstellt.</translation>
    </message>
    <message>
        <source>%1 takes %2, which AKS keeps for itself. AKS refuses to create the cluster.</source>
        <translation>%1 belegt den Bereich %2, den AKS für sich reserviert. AKS lehnt das Erstellen des Clusters ab.</translation>
    </message>
    <message>
        <source>Subnet %1 takes %2, which AKS keeps for itself, so no cluster can use it.</source>
        <translation>Subnetz %1 belegt den Bereich %2, den AKS für sich reserviert, daher kann kein Cluster es nutzen.</translation>
    </message>
    <message>
        <source>%1 takes %2, which AKS keeps for itself, so its clusters cannot reach those addresses.</source>
        <translation>%1 belegt den Bereich %2, den AKS für sich reserviert, daher können die Cluster darin diese Adressen nicht erreichen.</translation>
    </message>
    <message>
        <source>Shrink the service range to %1</source>
        <translation>Dienstbereich auf %1 verkleinern</translation>
    </message>
    <message>
        <source>%1 is larger than the /%2 that AKS allows.</source>
        <translation>%1 ist größer als das von AKS erlaubte /%2.</translation>
    </message>
    <message>
        <source>%1 is a /12, and AKS asks for a smaller one.</source>
        <translation>%1 ist ein /12, und AKS verlangt einen kleineren.</translation>
    </message>
    <message>
        <source>%1 is not private. AKS may refuse it, and pods cannot reach its real owner.</source>
        <translation>%1 ist nicht privat. AKS lehnt ihn möglicherweise ab, und Pods können seinen tatsächlichen Besitzer nicht erreichen.</translation>
    </message>
    <message>
        <source>The DNS address of cluster %1, %2, is the network, first or last address of its service range (%3), and AKS refuses those.</source>
        <translation>Die DNS-Adresse von Cluster %1, %2, ist die Netzwerkadresse, die erste oder die letzte Adresse seines Dienstbereichs (%3), und diese lehnt AKS ab.</translation>
    </message>
    <message>
        <source>The DNS address of cluster %1, %2, is outside its service range (%3).</source>
        <translation>Die DNS-Adresse von Cluster %1, %2, liegt außerhalb seines Dienstbereichs (%3).</translation>
    </message>
    <message>
        <source>Cluster %1 sets no DNS address, and the default, %2, does not suit its service range (%3).</source>
        <translation>Cluster %1 legt keine DNS-Adresse fest, und der Standard %2 passt nicht zu seinem Dienstbereich (%3).</translation>
    </message>
    <message>
        <source>The pods of cluster %1 take their addresses from a subnet, so its pod range has no effect.</source>
        <translation>Die Pods von Cluster %1 beziehen ihre Adressen aus einem Subnetz, daher ist sein Podbereich wirkungslos.</translation>
    </message>
    <message>
        <source>Remove the pod range</source>
        <translation>Podbereich entfernen</translation>
    </message>
    <message>
        <source>A cluster&apos;s service range, or the default 10.0.0.0/16, overlaps any subnet of its vnet.</source>
        <translation>Der Dienstbereich eines Clusters oder der Standard 10.0.0.0/16 überschneidet sich mit einem Subnetz seines VNets.</translation>
    </message>
    <message>
        <source>With overlay or kubenet, the pod range overlaps a subnet of the vnet, or the service range.</source>
        <translation>Bei Overlay oder kubenet überschneidet sich der Podbereich mit einem Subnetz des VNets oder mit dem Dienstbereich.</translation>
    </message>
    <message>
        <source>The pod or service range overlaps free space of the vnet, a peer, or a range in use elsewhere.</source>
        <translation>Der Pod- oder Dienstbereich überschneidet sich mit freiem Adressraum des VNets, einem Peer oder einem extern belegten Bereich.</translation>
    </message>
    <message>
        <source>A cluster names no subnet, and its pod or service range overlaps 10.224.0.0/12.</source>
        <translation>Ein Cluster nennt kein Subnetz, und sein Pod- oder Dienstbereich überschneidet sich mit 10.224.0.0/12.</translation>
    </message>
    <message>
        <source>A cluster&apos;s range or subnet overlaps 169.254.0.0/16, 172.30.0.0/15 or 192.0.2.0/24. A warning for other space of its vnet.</source>
        <translation>Ein Bereich oder Subnetz eines Clusters überschneidet sich mit 169.254.0.0/16, 172.30.0.0/15 oder 192.0.2.0/24. Eine Warnung für sonstigen Adressraum seines VNets.</translation>
    </message>
    <message>
        <source>The service range is larger than /12, or /108 for IPv6. A warning at /12, or if it is public.</source>
        <translation>Der Dienstbereich ist größer als /12, bei IPv6 als /108. Eine Warnung bei /12 oder wenn er öffentlich ist.</translation>
    </message>
    <message>
        <source>The DNS address is outside the service range, or is its network, first or last address. A warning if it is left out beside a custom range.</source>
        <translation>Die DNS-Adresse liegt außerhalb des Dienstbereichs oder ist dessen Netzwerkadresse, erste oder letzte Adresse. Eine Warnung, wenn sie bei einem eigenen Bereich fehlt.</translation>
    </message>
    <message>
        <source>A pod range is set, but pods take their addresses from a subnet.</source>
        <translation>Ein Podbereich ist festgelegt, aber die Pods beziehen ihre Adressen aus einem Subnetz.</translation>
    </message>
    <message>
        <source>“%1” exists already, and this design does not change it.</source>
        <translation>„%1“ ist bereits vorhanden und wird von diesem Entwurf nicht geändert.</translation>
    </message>
    <message>
        <source>Azure keeps %1 for its own service.</source>
        <translation>Azure reserviert %1 für einen eigenen Dienst.</translation>
    </message>
    <message>
        <source>“%1” is in use, and an API server needs a subnet to itself.</source>
        <translation>„%1“ wird verwendet, und ein API-Server benötigt ein Subnetz für sich allein.</translation>
    </message>
    <message>
        <source>“%1” is delegated to %2.</source>
        <translation>„%1“ ist an %2 delegiert.</translation>
    </message>
    <message>
        <source>“%1” is too small for the API server, which needs a /%2 or larger there.</source>
        <translation>„%1“ ist zu klein für den API-Server, der dort ein /%2 oder größer benötigt.</translation>
    </message>
    <message>
        <source>“%1” has no /28 that is known to be free for the API server.</source>
        <translation>In „%1“ ist kein freies /28 für den API-Server bekannt.</translation>
    </message>
    <message>
        <source>Put the nodes of “%1” in a subnet first.</source>
        <translation>Platzieren Sie die Knoten von „%1“ zuerst in einem Subnetz.</translation>
    </message>
    <message>
        <source>“%1” is encrypted, and nodes there could not reach the API server.</source>
        <translation>„%1“ ist verschlüsselt, und Knoten dort könnten den API-Server nicht erreichen.</translation>
    </message>
    <message>
        <source>The API server must be in the network of its nodes, “%1”.</source>
        <translation>Der API-Server muss im Netzwerk seiner Knoten liegen, also in „%1“.</translation>
    </message>
    <message>
        <source>%1 has no API Server VNet Integration.</source>
        <translation>%1 bietet keine API-Server-VNet-Integration.</translation>
    </message>
    <message>
        <source>The identity of “%1” has every role that this design can give it.</source>
        <translation>Die Identität von „%1“ hat alle Rollen, die dieser Entwurf ihr geben kann.</translation>
    </message>
    <message>
        <source>The identity of “%1” is not this design&apos;s, so its owner must give it its roles.</source>
        <translation>Die Identität von „%1“ gehört nicht zu diesem Entwurf, daher muss ihr Besitzer die Rollen zuweisen.</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>the control plane</source>
        <translation>Steuerungsebene</translation>
    </message>
    <message>
        <source>the API server</source>
        <translation>API-Server</translation>
    </message>
    <message>
        <source>the DNS servers</source>
        <translation>DNS-Server</translation>
    </message>
    <message>
        <source>the key vault</source>
        <translation>Schlüsseltresor</translation>
    </message>
    <message>
        <source>the load balancer</source>
        <translation>Load Balancer</translation>
    </message>
    <message>
        <source>from %1 to %2 (%3)</source>
        <translation>%1 → %2 (%3)</translation>
    </message>
    <message>
        <source>%1, by rule %2</source>
        <translation>%1, durch Regel %2</translation>
    </message>
    <message>
        <source>Allow the cluster&apos;s own traffic</source>
        <translation>Clustereigenen Datenverkehr zulassen</translation>
    </message>
    <message>
        <source>Security group %1 stops traffic that cluster %2 needs, so DNS and webhooks time out: %3.</source>
        <translation>Sicherheitsgruppe %1 blockiert Datenverkehr, den Cluster %2 benötigt, sodass DNS und Webhooks in Timeouts laufen: %3.</translation>
    </message>
    <message>
        <source>Security group %1 closes some ports within cluster %2, which workloads may need: %3.</source>
        <translation>Sicherheitsgruppe %1 schließt innerhalb von Cluster %2 einige Ports, die Workloads benötigen könnten: %3.</translation>
    </message>
    <message>
        <source>Route %1 drops traffic that cluster %2 needs: %3.</source>
        <translation>Route %1 verwirft Datenverkehr, den Cluster %2 benötigt: %3.</translation>
    </message>
    <message>
        <source>Remove route %1</source>
        <translation>Route %1 entfernen</translation>
    </message>
    <message>
        <source>Security group %1 stops traffic that cluster %2 needs: %3.</source>
        <translation>Sicherheitsgruppe %1 blockiert Datenverkehr, den Cluster %2 benötigt: %3.</translation>
    </message>
    <message>
        <source>Security group %1 closes ports that the network plugin of cluster %2 may need (UDP 4789 and TCP 5473 for Calico, UDP 8472 and TCP 4240 for Cilium): %3.</source>
        <translation>Sicherheitsgruppe %1 schließt Ports, die das Netzwerk-Plug-In von Cluster %2 benötigen könnte (UDP 4789 und TCP 5473 für Calico, UDP 8472 und TCP 4240 für Cilium): %3.</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so the value has no effect.</source>
        <translation>%1 hat kein Feld „%2“, daher ist der Wert wirkungslos.</translation>
    </message>
    <message>
        <source>%1 has no field “%2”. Did you mean “%3”?</source>
        <translation>%1 hat kein Feld „%2“. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>“%1” must be a map of names to texts.</source>
        <translation>„%1“ muss eine Map von Namen auf Texte sein.</translation>
    </message>
    <message>
        <source>“%1” takes one value, not a list or a map.</source>
        <translation>„%1“ erwartet einen einzelnen Wert, keine Liste oder Map.</translation>
    </message>
    <message>
        <source>Netloom does not know “%1” as a choice for “%2”. The preview version may have it.</source>
        <translation>Netloom kennt „%1“ nicht als Wert für „%2“. Möglicherweise gibt es ihn in der Vorschauversion.</translation>
    </message>
    <message>
        <source>“%1” is not a choice for “%2”. The choices are: %3.</source>
        <translation>„%1“ ist kein gültiger Wert für „%2“. Zur Auswahl stehen: %3.</translation>
    </message>
    <message>
        <source>“%1” is not a choice for “%2”. Did you mean “%3”?</source>
        <translation>„%1“ ist kein gültiger Wert für „%2“. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>“%1” must be a whole number, not “%2”.</source>
        <translation>„%1“ muss eine ganze Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” must be true or false, not “%2”.</source>
        <translation>„%1“ muss true oder false sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” must be an ARM id, or an imported object as group/Kind/name, not “%2”.</source>
        <translation>„%1“ muss eine ARM-ID oder ein importiertes Objekt in der Form group/Kind/name sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>Private DNS has no region, so “location” must be “global”, not “%1”.</source>
        <translation>Privates DNS hat keine Region, daher muss „location“ den Wert „global“ haben, nicht „%1“.</translation>
    </message>
    <message>
        <source>Make it global</source>
        <translation>Auf global setzen</translation>
    </message>
    <message>
        <source>Item %1 of “%2” is not a plain value.</source>
        <translation>Eintrag %1 von „%2“ ist kein einfacher Wert.</translation>
    </message>
    <message>
        <source>Remove the empty item</source>
        <translation>Leeren Eintrag entfernen</translation>
    </message>
    <message>
        <source>Take the value out of its list</source>
        <translation>Wert aus seiner Liste herausnehmen</translation>
    </message>
    <message>
        <source>The value of “%1” needs ASO version %2, but this object has %3, so Kubernetes refuses or drops it.</source>
        <translation>Der Wert von „%1“ erfordert die ASO-Version %2, dieses Objekt hat aber %3. Kubernetes lehnt ihn daher ab oder verwirft ihn.</translation>
    </message>
    <message>
        <source>Raise the version to %1</source>
        <translation>Version auf %1 anheben</translation>
    </message>
    <message>
        <source>A resource has a key that is not one of its kind&apos;s fields. In a manifest: a near miss of one.</source>
        <translation>Eine Ressource hat einen Schlüssel, der kein Feld ihrer Art ist. In einem Manifest: einen, der einem Feld stark ähnelt.</translation>
    </message>
    <message>
        <source>A value has the wrong shape, or is not a number, boolean, address, id or choice where it must be one. Case counts in choices.</source>
        <translation>Ein Wert hat die falsche Form oder ist nicht wie verlangt eine Zahl, ein Wahrheitswert, eine Adresse, eine ID oder ein Auswahlwert. Bei Auswahlwerten zählt die Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>An object&apos;s ASO version is too old for one of its values.</source>
        <translation>Die ASO-Version eines Objekts ist für einen seiner Werte zu alt.</translation>
    </message>
    <message>
        <source>Azure keeps %1 for itself, as it does the first four addresses of %2 and the last.</source>
        <translation>Azure reserviert %1 für sich, wie die ersten vier Adressen und die letzte von %2.</translation>
    </message>
    <message>
        <source>%1 is not in subnet %2 (%3).</source>
        <translation>%1 liegt nicht im Subnetz %2 (%3).</translation>
    </message>
    <message>
        <source>Route %1 sends %2 through %3, but peering %4 does not allow forwarded traffic, so %5 drops what comes back.</source>
        <translation>Route %1 leitet %2 über %3, aber Peering %4 lässt keinen weitergeleiteten Datenverkehr zu, daher verwirft %5 die Antworten.</translation>
    </message>
    <message>
        <source>Route %1 sends %2 through %3, but peering %4 does not allow forwarded traffic, so %5 drops it.</source>
        <translation>Route %1 leitet %2 über %3, aber Peering %4 lässt keinen weitergeleiteten Datenverkehr zu, daher verwirft %5 ihn.</translation>
    </message>
    <message>
        <source>Traffic through an appliance in a peer reaches a vnet that does not allow forwarded traffic.</source>
        <translation>Datenverkehr über eine Appliance in einem Peer erreicht ein VNet, das keinen weitergeleiteten Datenverkehr zulässt.</translation>
    </message>
    <message>
        <source>Cluster %1 uses KMS, which needs a user-assigned identity.</source>
        <translation>Cluster %1 verwendet KMS, was eine benutzerseitig zugewiesene Identität erfordert.</translation>
    </message>
    <message>
        <source>Cluster %1 has a private DNS zone of your own, which needs a user-assigned identity.</source>
        <translation>Cluster %1 hat eine eigene private DNS-Zone, was eine benutzerseitig zugewiesene Identität erfordert.</translation>
    </message>
    <message>
        <source>Cluster %1 needs a role on its API server subnet before it exists, which only a user-assigned identity can have.</source>
        <translation>Cluster %1 benötigt schon vor seiner Erstellung eine Rolle für sein API-Server-Subnetz. Das ist nur mit einer benutzerseitig zugewiesenen Identität möglich.</translation>
    </message>
    <message>
        <source>%1 on its vault</source>
        <translation>%1 für seinen Tresor</translation>
    </message>
    <message>
        <source>Nothing in this design gives the identity of cluster %1 these roles, so they must be given elsewhere: %2.</source>
        <translation>Nichts in diesem Entwurf gibt der Identität von Cluster %1 diese Rollen, sie müssen also anderweitig zugewiesen werden: %2.</translation>
    </message>
    <message>
        <source>A cluster with KMS or its own private DNS zone has a system-assigned identity. A warning with an API server subnet.</source>
        <translation>Ein Cluster mit KMS oder eigener privater DNS-Zone hat eine systemseitig zugewiesene Identität. Eine Warnung bei einem API-Server-Subnetz.</translation>
    </message>
    <message>
        <source>The design does not give a cluster&apos;s identity its roles on its subnets, kubenet table, DNS zone or KMS vault.</source>
        <translation>Der Entwurf gibt der Identität eines Clusters nicht die Rollen für dessen Subnetze, kubenet-Tabelle, DNS-Zone oder KMS-Tresor.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 stops the nodes of cluster %3 from reaching the internet on TCP 443, so they cannot join it.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 hindert die Knoten von Cluster %3 daran, das Internet über TCP 443 zu erreichen. Sie können dem Cluster daher nicht beitreten.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 limits where the nodes of cluster %3 can go on TCP 443. They must still reach Azure&apos;s hosts and registries, or mirrors of them.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 schränkt ein, was die Knoten von Cluster %3 über TCP 443 erreichen. Sie müssen weiterhin die Hosts und Registrierungen von Azure oder deren Spiegel erreichen.</translation>
    </message>
    <message>
        <source>Allow TCP 443 to %1</source>
        <translation>TCP 443 nach %1 zulassen</translation>
    </message>
    <message>
        <source>Route %1 drops what the nodes of cluster %2 send to the internet, so they cannot join it.</source>
        <translation>Route %1 verwirft, was die Knoten von Cluster %2 ins Internet senden. Sie können dem Cluster daher nicht beitreten.</translation>
    </message>
    <message>
        <source>Route %1 drops most of what the nodes of cluster %2 send to the internet. They must still reach Azure&apos;s hosts and registries, or mirrors of them.</source>
        <translation>Route %1 verwirft das meiste, was die Knoten von Cluster %2 ins Internet senden. Sie müssen weiterhin die Hosts und Registrierungen von Azure oder deren Spiegel erreichen.</translation>
    </message>
    <message>
        <source>Send %1 to the internet</source>
        <translation>%1 ins Internet leiten</translation>
    </message>
    <message>
        <source>Allow AzureLoadBalancer</source>
        <translation>AzureLoadBalancer zulassen</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 stops the load balancer&apos;s health probes, so the load balancer services of cluster %3 get no traffic.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 blockiert die Integritätstests des Load Balancers, daher erhalten die Load-Balancer-Dienste von Cluster %3 keinen Datenverkehr.</translation>
    </message>
    <message>
        <source>The same for the machines of a kubeadm cluster.</source>
        <translation>Dasselbe für die VMs eines kubeadm-Clusters.</translation>
    </message>
    <message>
        <source>A security rule stops the load balancer&apos;s health probes from reaching the nodes.</source>
        <translation>Eine Sicherheitsregel hindert die Integritätstests des Load Balancers daran, die Knoten zu erreichen.</translation>
    </message>
    <message>
        <source>Cluster %1 has several node subnets, so CAPZ creates no machine of group %2 until that names one.</source>
        <translation>Cluster %1 hat mehrere Knotensubnetze, daher erstellt CAPZ keine VM der Gruppe %2, solange diese keines nennt.</translation>
    </message>
    <message>
        <source>Subnet %1 is in %2, while cluster %3 is in %4. An AzureCluster has one virtual network.</source>
        <translation>Subnetz %1 liegt in %2, Cluster %3 dagegen in %4. Ein AzureCluster hat nur ein virtuelles Netzwerk.</translation>
    </message>
    <message>
        <source>%1 exists already, and subnet %2 does not. CAPZ would create it with a security group and a route table that it does not create.</source>
        <translation>%1 ist bereits vorhanden, Subnetz %2 aber nicht. CAPZ würde es mit einer Sicherheitsgruppe und einer Routingtabelle erstellen, die es selbst nicht anlegt.</translation>
    </message>
    <message>
        <source>Subnet %1 fits its machines now, but an upgrade adds one to each group: they need %2 addresses; the subnet has %3.</source>
        <translation>Subnetz %1 reicht derzeit für seine VMs, aber ein Upgrade fügt jeder Gruppe eine hinzu: Sie benötigen %2 Adressen; das Subnetz hat %3.</translation>
    </message>
    <message>
        <source>Subnet %1 is too small: its machines need %2 addresses; the subnet has %3.</source>
        <translation>Subnetz %1 ist zu klein: Seine VMs benötigen %2 Adressen; das Subnetz hat %3.</translation>
    </message>
    <message>
        <source>The service range of cluster %1 (%2) overlaps %3 (%4), so pods cannot reach the addresses that the two share.</source>
        <translation>Der Dienstbereich von Cluster %1 (%2) überschneidet sich mit %3 (%4), daher können Pods die gemeinsamen Adressen nicht erreichen.</translation>
    </message>
    <message>
        <source>The pod range of cluster %1 (%2) overlaps %3 (%4), so pods cannot reach the addresses that the two share.</source>
        <translation>Der Podbereich von Cluster %1 (%2) überschneidet sich mit %3 (%4), daher können Pods die gemeinsamen Adressen nicht erreichen.</translation>
    </message>
    <message>
        <source>its service range</source>
        <translation>dessen Dienstbereich</translation>
    </message>
    <message>
        <source>Cluster %1 sets no service range, and kubeadm&apos;s default, %2, overlaps %3 (%4), so pods cannot reach the addresses that the two share.</source>
        <translation>Cluster %1 legt keinen Dienstbereich fest, und der kubeadm-Standard %2 überschneidet sich mit %3 (%4). Pods können die gemeinsamen Adressen daher nicht erreichen.</translation>
    </message>
    <message>
        <source>A machine group names no subnet, and its cluster has several node subnets.</source>
        <translation>Eine VM-Gruppe nennt kein Subnetz, und ihr Cluster hat mehrere Knotensubnetze.</translation>
    </message>
    <message>
        <source>The subnets of a kubeadm cluster are not all in one vnet.</source>
        <translation>Die Subnetze eines kubeadm-Clusters liegen nicht alle in einem VNet.</translation>
    </message>
    <message>
        <source>CAPZ would have to add one of the cluster&apos;s subnets to a vnet that exists already.</source>
        <translation>CAPZ müsste einem bereits vorhandenen VNet eines der Subnetze des Clusters hinzufügen.</translation>
    </message>
    <message>
        <source>The machines in a subnet need more addresses than it has. A warning if they do only in an upgrade.</source>
        <translation>Die VMs in einem Subnetz benötigen mehr Adressen, als es hat. Eine Warnung, wenn dies nur bei einem Upgrade gilt.</translation>
    </message>
    <message>
        <source>Subnet %1 has no default outbound access, NAT gateway or route to a firewall. Nodes there would need a public IP or an outbound load balancer to reach the internet.</source>
        <translation>Subnetz %1 hat weder ausgehenden Standardzugriff noch ein NAT-Gateway oder eine Route zu einer Firewall. Knoten dort bräuchten für das Internet eine öffentliche IP oder einen ausgehenden Load Balancer.</translation>
    </message>
    <message>
        <source>Attach a NAT gateway</source>
        <translation>NAT-Gateway zuordnen</translation>
    </message>
    <message>
        <source>The workers of cluster %1 in subnet %2 have no NAT gateway, outbound load balancer or route to a firewall, and no default outbound access. They cannot pull images.</source>
        <translation>Die Worker von Cluster %1 im Subnetz %2 haben kein NAT-Gateway, keinen ausgehenden Load Balancer, keine Route zu einer Firewall und keinen ausgehenden Standardzugriff. Sie können keine Images abrufen.</translation>
    </message>
    <message>
        <source>CAPZ gives the workers of cluster %1 in subnet %2 no way to the internet, so the subnet must have one already.</source>
        <translation>CAPZ gibt den Workern von Cluster %1 im Subnetz %2 keinen Weg ins Internet, daher muss das Subnetz bereits einen haben.</translation>
    </message>
    <message>
        <source>The workers of cluster %1 in subnet %2 rely on Azure&apos;s default outbound access, which new networks may lack.</source>
        <translation>Die Worker von Cluster %1 im Subnetz %2 sind auf den ausgehenden Standardzugriff von Azure angewiesen, der neuen Netzwerken fehlen kann.</translation>
    </message>
    <message>
        <source>CAPZ gives the private control plane of cluster %1 no way to the internet. Unless subnet %2 exists already and has one, it cannot pull images or call Azure.</source>
        <translation>CAPZ gibt der privaten Steuerungsebene von Cluster %1 keinen Weg ins Internet. Sofern Subnetz %2 nicht bereits vorhanden ist und einen hat, kann sie weder Images abrufen noch Azure aufrufen.</translation>
    </message>
    <message>
        <source>The private control plane of cluster %1 has no outbound load balancer, and subnet %2 no NAT gateway or route to a firewall, so it cannot pull images or call Azure.</source>
        <translation>Die private Steuerungsebene von Cluster %1 hat keinen ausgehenden Load Balancer und Subnetz %2 weder ein NAT-Gateway noch eine Route zu einer Firewall. Sie kann daher weder Images abrufen noch Azure aufrufen.</translation>
    </message>
    <message>
        <source>Add an outbound load balancer</source>
        <translation>Ausgehenden Load Balancer hinzufügen</translation>
    </message>
    <message>
        <source>Allow TCP %1 from anywhere</source>
        <translation>TCP %1 von überall zulassen</translation>
    </message>
    <message>
        <source>Rule %1 closes the API server&apos;s port, TCP %2, to everyone, so cluster %3 cannot start.</source>
        <translation>Regel %1 schließt den Port des API-Servers, TCP %2, für alle, daher kann Cluster %3 nicht starten.</translation>
    </message>
    <message>
        <source>Security group %1 admits nothing from the internet on TCP %2, which is how the machines of cluster %3 and Cluster API reach its public API server.</source>
        <translation>Sicherheitsgruppe %1 lässt aus dem Internet nichts über TCP %2 zu. Auf diesem Weg erreichen aber die VMs von Cluster %3 und Cluster API den öffentlichen API-Server.</translation>
    </message>
    <message>
        <source>Kubeadm workers have no way to the internet. A note if they rely on default outbound access, or if the subnet is unused.</source>
        <translation>Kubeadm-Worker haben keinen Weg ins Internet. Ein Hinweis, wenn sie auf den ausgehenden Standardzugriff angewiesen sind oder das Subnetz ungenutzt ist.</translation>
    </message>
    <message>
        <source>A private control plane has no way to the internet. A note if a manifest&apos;s subnet may exist already.</source>
        <translation>Eine private Steuerungsebene hat keinen Weg ins Internet. Ein Hinweis, wenn das Subnetz eines Manifests bereits vorhanden sein könnte.</translation>
    </message>
    <message>
        <source>A rule closes the API server&apos;s port to everyone. A warning if a public one is closed to the internet.</source>
        <translation>Eine Regel schließt den Port des API-Servers für alle. Eine Warnung, wenn ein öffentlicher für das Internet geschlossen ist.</translation>
    </message>
    <message>
        <source>Use Azure CNI overlay</source>
        <translation>Azure CNI Overlay verwenden</translation>
    </message>
    <message>
        <source>Cluster %1 may grow to %2 nodes, but kubenet stops at 400, and ends on 31 March 2028.</source>
        <translation>Cluster %1 kann auf %2 Knoten wachsen, aber kubenet ist auf 400 begrenzt und wird am 31. März 2028 eingestellt.</translation>
    </message>
    <message>
        <source>Cluster %1 uses kubenet, which ends on 31 March 2028.</source>
        <translation>Cluster %1 verwendet kubenet, das am 31. März 2028 eingestellt wird.</translation>
    </message>
    <message>
        <source>Give %1 a route table of its own</source>
        <translation>%1 eine eigene Routingtabelle geben</translation>
    </message>
    <message>
        <source>Move %1 to a new subnet, %2</source>
        <translation>%1 in ein neues Subnetz %2 verschieben</translation>
    </message>
    <message>
        <source>Kubenet clusters %1 and %2 share subnet %3, so each overwrites the other&apos;s routes and pods lose each other at random.</source>
        <translation>Die kubenet-Cluster %1 und %2 teilen sich das Subnetz %3. Sie überschreiben daher gegenseitig ihre Routen, und Pods verlieren unvorhersehbar die Verbindung zueinander.</translation>
    </message>
    <message>
        <source>Kubenet clusters %1 and %2 share route table %3, so each overwrites the other&apos;s routes and pods lose each other at random.</source>
        <translation>Die kubenet-Cluster %1 und %2 teilen sich die Routingtabelle %3. Sie überschreiben daher gegenseitig ihre Routen, und Pods verlieren unvorhersehbar die Verbindung zueinander.</translation>
    </message>
    <message>
        <source>Subnet %1 does not have route table %2, as subnet %3 does. AKS needs one table on all the subnets of kubenet cluster %4.</source>
        <translation>Subnetz %1 hat anders als Subnetz %3 nicht die Routingtabelle %2. AKS benötigt dieselbe Tabelle an allen Subnetzen des kubenet-Clusters %4.</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>%1 zuordnen</translation>
    </message>
    <message>
        <source>Subnet %1 names no route table. AKS attaches its own for kubenet cluster %2, and the next write of the subnet detaches it, which cuts the pods off.</source>
        <translation>Subnetz %1 nennt keine Routingtabelle. AKS ordnet für den kubenet-Cluster %2 eine eigene zu, und das nächste Schreiben des Subnetzes trennt sie wieder, was die Pods abschneidet.</translation>
    </message>
    <message>
        <source>Kubenet cluster %1 writes to your own route table, which AKS refuses with a system-assigned identity.</source>
        <translation>Der kubenet-Cluster %1 schreibt in Ihre eigene Routingtabelle, was AKS mit einer systemseitig zugewiesenen Identität ablehnt.</translation>
    </message>
    <message>
        <source>A cluster uses kubenet, which ends in March 2028. A note, unless it passes 400 nodes.</source>
        <translation>Ein Cluster verwendet kubenet, das im März 2028 eingestellt wird. Ein Hinweis, sofern er 400 Knoten nicht überschreitet.</translation>
    </message>
    <message>
        <source>Two kubenet clusters share a subnet or a route table.</source>
        <translation>Zwei kubenet-Cluster teilen sich ein Subnetz oder eine Routingtabelle.</translation>
    </message>
    <message>
        <source>The subnets of a kubenet cluster do not all have the same route table.</source>
        <translation>Die Subnetze eines kubenet-Clusters haben nicht alle dieselbe Routingtabelle.</translation>
    </message>
    <message>
        <source>A kubenet subnet names no route table, so writing it detaches the one that AKS attached.</source>
        <translation>Ein kubenet-Subnetz nennt keine Routingtabelle, daher trennt sein Schreiben die von AKS zugeordnete.</translation>
    </message>
    <message>
        <source>A kubenet cluster has your own route table and a system-assigned identity.</source>
        <translation>Ein kubenet-Cluster hat Ihre eigene Routingtabelle und eine systemseitig zugewiesene Identität.</translation>
    </message>
    <message>
        <source>%1 has %2 subnets, and Azure&apos;s limit is %3.</source>
        <translation>%1 hat %2 Subnetze, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>%1 has %2 peerings, and Azure&apos;s limit is %3.</source>
        <translation>%1 hat %2 Peerings, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>%1 has %2 DNS servers, and Azure&apos;s limit is %3.</source>
        <translation>%1 hat %2 DNS-Server, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>%1 has %2 addresses in use, and Azure&apos;s limit is %3.</source>
        <translation>%1 hat %2 belegte Adressen, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>%1 has %2 rules, and Azure&apos;s limit is %3.</source>
        <translation>%1 hat %2 Regeln, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>The rules of %1 name %2 addresses and ranges on one side, and Azure&apos;s limit is %3.</source>
        <translation>Die Regeln von %1 nennen auf einer Seite %2 Adressen und Bereiche, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>%1 has %2 routes, and Azure&apos;s limit is %3.</source>
        <translation>%1 hat %2 Routen, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>%1 has %2 routes with a service tag, and Azure&apos;s limit is %3.</source>
        <translation>%1 hat %2 Routen mit Diensttag, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>Pool %1 reaches %2 nodes, and Azure&apos;s limit is %3.</source>
        <translation>Pool %1 erreicht %2 Knoten, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>Cluster %1 reaches %2 nodes, and Azure&apos;s limit is %3.</source>
        <translation>Cluster %1 erreicht %2 Knoten, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>%1 has %2 pools, and Azure&apos;s limit is %3.</source>
        <translation>%1 hat %2 Pools, und der Azure-Grenzwert ist %3.</translation>
    </message>
    <message>
        <source>%1 is one more than the %2 of its kind that a subscription may have in %3.</source>
        <translation>%1 überschreitet die %2 Ressourcen dieser Art, die ein Abonnement in %3 haben darf.</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>%1 trennen</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so Kubernetes refuses or drops it. Did you mean “%3”?</source>
        <translation>%1 hat kein Feld „%2“, daher lehnt Kubernetes es ab oder verwirft es. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>Azure does not accept the name “%1”. %2</source>
        <translation>Azure akzeptiert den Namen „%1“ nicht. %2</translation>
    </message>
    <message>
        <source>The name “%1” has a length of %2, and Azure takes from %3 to %4 characters.</source>
        <translation>Der Name „%1“ hat die Länge %2, und Azure akzeptiert %3 bis %4 Zeichen.</translation>
    </message>
    <message>
        <source>Another %1 beside this one is already called “%2”. Azure takes the two for one resource, so each overwrites the other.</source>
        <translation>Eine andere Ressource der Art %1 an derselben Stelle heißt bereits „%2“. Azure hält beide für dieselbe Ressource, sodass sie einander überschreiben.</translation>
    </message>
    <message>
        <source>A node pool&apos;s name is not a lower-case letter followed by such letters and digits, at most 12 in all, or 6 for Windows.</source>
        <translation>Der Name eines Knotenpools ist nicht ein Kleinbuchstabe gefolgt von Kleinbuchstaben und Ziffern, insgesamt höchstens 12, bei Windows 6.</translation>
    </message>
    <message>
        <source>Two resources of one kind have one name under one parent, and overwrite each other.</source>
        <translation>Zwei Ressourcen derselben Art haben unter derselben übergeordneten Ressource denselben Namen und überschreiben einander.</translation>
    </message>
    <message>
        <source>Use letters, digits, “_”, “.” and “-”. Start with a letter or digit, and end with a letter, digit or “_”.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, „_“, „.“ und „-“. Beginnen Sie mit einem Buchstaben oder einer Ziffer, und enden Sie mit einem Buchstaben, einer Ziffer oder „_“.</translation>
    </message>
    <message>
        <source>Use lower-case letters and digits, and start with a letter.</source>
        <translation>Verwenden Sie Kleinbuchstaben und Ziffern, und beginnen Sie mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>Use two or more labels of at most 63 letters, digits, “_” and “-”, joined by “.”.</source>
        <translation>Verwenden Sie mindestens zwei durch „.“ verbundene Bezeichnungen aus höchstens 63 Buchstaben, Ziffern, „_“ und „-“.</translation>
    </message>
    <message>
        <source>Use letters, digits, “_” and “-”, and start with a letter or digit.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, „_“ und „-“, und beginnen Sie mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>Use letters, digits, “_”, “.”, “-” and parentheses, and do not end with “.”.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, „_“, „.“, „-“ und runde Klammern, und enden Sie nicht mit „.“.</translation>
    </message>
    <message>
        <source>Use letters, digits, “_” and “-”, with a letter or digit at both ends.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, „_“ und „-“, mit einem Buchstaben oder einer Ziffer an Anfang und Ende.</translation>
    </message>
    <message>
        <source>Add a NAT gateway for %1</source>
        <translation>NAT-Gateway für %1 hinzufügen</translation>
    </message>
    <message>
        <source>NAT gateway %1 serves %2 already, and cannot also serve %3. Each vnet needs its own.</source>
        <translation>NAT-Gateway %1 versorgt bereits %2 und kann nicht auch %3 versorgen. Jedes VNet benötigt ein eigenes.</translation>
    </message>
    <message>
        <source>NAT gateway %1 has no public IP, so its subnets cannot reach the internet.</source>
        <translation>NAT-Gateway %1 hat keine öffentliche IP, daher können seine Subnetze das Internet nicht erreichen.</translation>
    </message>
    <message>
        <source>Add a public IP</source>
        <translation>Öffentliche IP hinzufügen</translation>
    </message>
    <message>
        <source>NAT gateway %1 takes only %2 addresses, but %3 is %4.</source>
        <translation>NAT-Gateway %1 akzeptiert nur %2-Adressen, aber %3 ist %4.</translation>
    </message>
    <message>
        <source>NAT gateway %1 is Standard and takes only IPv4 addresses, but %2 is IPv6.</source>
        <translation>NAT-Gateway %1 ist Standard und akzeptiert nur IPv4-Adressen, aber %2 ist IPv6.</translation>
    </message>
    <message>
        <source>Make %1 %2</source>
        <translation>%1 auf %2 umstellen</translation>
    </message>
    <message>
        <source>NAT gateway %1 has at least %2 addresses, and Azure takes 16.</source>
        <translation>NAT-Gateway %1 hat mindestens %2 Adressen, und Azure akzeptiert 16.</translation>
    </message>
    <message>
        <source>NAT gateway %1 names %2 zones, but a Standard gateway runs in only one.</source>
        <translation>NAT-Gateway %1 nennt %2 Zonen, aber ein Standard-Gateway läuft nur in einer.</translation>
    </message>
    <message>
        <source>Keep zone %1</source>
        <translation>Zone %1 behalten</translation>
    </message>
    <message>
        <source>NAT gateway %1 is in zone %2, but its address %3 is in zone %4.</source>
        <translation>NAT-Gateway %1 liegt in Zone %2, seine Adresse %3 aber in Zone %4.</translation>
    </message>
    <message>
        <source>Move %1 to zone %2</source>
        <translation>%1 in Zone %2 verschieben</translation>
    </message>
    <message>
        <source>%1 has an idle timeout of %2 minutes, and Azure takes from %3 to %4.</source>
        <translation>%1 hat ein Leerlauftimeout von %2 Minuten, und Azure akzeptiert %3 bis %4.</translation>
    </message>
    <message>
        <source>Route %1 sends 0.0.0.0/0 to %2, which wins over NAT gateway %3.</source>
        <translation>Route %1 leitet 0.0.0.0/0 an %2 und hat damit Vorrang vor NAT-Gateway %3.</translation>
    </message>
    <message>
        <source>One NAT gateway is on subnets of two vnets.</source>
        <translation>Ein NAT-Gateway ist Subnetzen zweier VNets zugeordnet.</translation>
    </message>
    <message>
        <source>An attached NAT gateway has no public IP or prefix.</source>
        <translation>Ein zugeordnetes NAT-Gateway hat weder öffentliche IP noch Präfix.</translation>
    </message>
    <message>
        <source>A NAT gateway has a public IP or prefix of another SKU, or a Standard one has an IPv6 address or more than 16.</source>
        <translation>Ein NAT-Gateway hat eine öffentliche IP oder ein Präfix einer anderen SKU, oder ein Standard-Gateway hat eine IPv6-Adresse oder mehr als 16 Adressen.</translation>
    </message>
    <message>
        <source>A Standard NAT gateway names several zones. A warning if it is in another zone than its public IP.</source>
        <translation>Ein Standard-NAT-Gateway nennt mehrere Zonen. Eine Warnung, wenn es in einer anderen Zone liegt als seine öffentliche IP.</translation>
    </message>
    <message>
        <source>A NAT gateway&apos;s idle timeout is outside 4 to 120 minutes. A warning for a public IP&apos;s outside 4 to 30.</source>
        <translation>Das Leerlauftimeout eines NAT-Gateways liegt außerhalb von 4 bis 120 Minuten. Eine Warnung, wenn das einer öffentlichen IP außerhalb von 4 bis 30 liegt.</translation>
    </message>
    <message>
        <source>A subnet with a NAT gateway also routes 0.0.0.0/0 to an appliance or gateway, which wins.</source>
        <translation>Ein Subnetz mit NAT-Gateway leitet 0.0.0.0/0 auch an eine Appliance oder ein Gateway, was Vorrang hat.</translation>
    </message>
    <message>
        <source>Peer %1 with %2</source>
        <translation>%1 per Peering mit %2 verbinden</translation>
    </message>
    <message>
        <source>%1 is in no subnet of %2 or of a network peered with it, so traffic for %3 is dropped.</source>
        <translation>%1 liegt in keinem Subnetz von %2 oder einem seiner Peers, daher wird Datenverkehr für %3 verworfen.</translation>
    </message>
    <message>
        <source>No appliance can have %1: Azure keeps the first four addresses and the last of subnet %2 (%3).</source>
        <translation>Keine Appliance kann %1 haben: Azure reserviert die ersten vier Adressen und die letzte von Subnetz %2 (%3).</translation>
    </message>
    <message>
        <source>Route %1 sends %2 to %3, which is in subnet %4 itself, so what the appliance passes on comes back to it.</source>
        <translation>Route %1 leitet %2 an %3. Diese Adresse liegt im Subnetz %4 selbst, sodass alles, was die Appliance weiterleitet, zu ihr zurückkommt.</translation>
    </message>
    <message>
        <source>In an attached table, an appliance is in no subnet of the vnet or of a direct peer.</source>
        <translation>In einer zugeordneten Tabelle liegt eine Appliance in keinem Subnetz des VNets oder eines direkten Peers.</translation>
    </message>
    <message>
        <source>The address of a private endpoint, an appliance or an internal API server is outside its subnet, or one of the five that Azure keeps. A warning for a next hop that is one of those five.</source>
        <translation>Die Adresse eines privaten Endpunkts, einer Appliance oder eines internen API-Servers liegt außerhalb des Subnetzes oder ist eine der fünf von Azure reservierten. Eine Warnung bei einem nächsten Hop, der eine dieser fünf ist.</translation>
    </message>
    <message>
        <source>A table is attached to the subnet that holds its own next hop. Routes for pod ranges are fine.</source>
        <translation>Eine Tabelle ist dem Subnetz zugeordnet, in dem ihr eigener nächster Hop liegt. Routen für Podbereiche sind unbedenklich.</translation>
    </message>
    <message>
        <source>Kubernetes does not accept the object name “%1”. It takes lower-case letters, digits, “-” and “.”.</source>
        <translation>Kubernetes akzeptiert den Objektnamen „%1“ nicht. Zulässig sind Kleinbuchstaben, Ziffern, „-“ und „.“.</translation>
    </message>
    <message>
        <source>Name the object %1</source>
        <translation>Objekt %1 nennen</translation>
    </message>
    <message>
        <source>%1 and %2 are both the object “%3” of one namespace, so one overwrites the other.</source>
        <translation>%1 und %2 sind beide das Objekt „%3“ desselben Namespace, sodass eines das andere überschreibt.</translation>
    </message>
    <message>
        <source>“%1” is not a version of ASO, such as %2.</source>
        <translation>„%1“ ist keine ASO-Version wie %2.</translation>
    </message>
    <message>
        <source>The reference to “%1” lacks its group or kind. ASO takes a name only with both.</source>
        <translation>Dem Verweis auf „%1“ fehlt die Gruppe oder die Art. ASO akzeptiert einen Namen nur mit beidem.</translation>
    </message>
    <message>
        <source>Add the group and kind</source>
        <translation>Gruppe und Art ergänzen</translation>
    </message>
    <message>
        <source>The Cluster of %1 gives the range %2, and its ManagedCluster %3. CAPZ stops at the conflict.</source>
        <translation>Das Cluster-Objekt von %1 gibt den Bereich %2 an, sein ManagedCluster aber %3. CAPZ hält bei diesem Konflikt an.</translation>
    </message>
    <message>
        <source>The service range of cluster %1 is %2, but its list of service ranges starts with %3. AKS expects the same in both.</source>
        <translation>Der Dienstbereich von Cluster %1 ist %2, aber seine Liste der Dienstbereiche beginnt mit %3. AKS erwartet in beiden dasselbe.</translation>
    </message>
    <message>
        <source>A Kubernetes object&apos;s name is not one that Kubernetes accepts.</source>
        <translation>Kubernetes akzeptiert den Namen eines Objekts nicht.</translation>
    </message>
    <message>
        <source>Two objects of one kind have one name in one namespace.</source>
        <translation>Zwei Objekte derselben Art haben im selben Namespace denselben Namen.</translation>
    </message>
    <message>
        <source>An object&apos;s apiVersion is not shaped like a version of ASO.</source>
        <translation>Die apiVersion eines Objekts hat nicht die Form einer ASO-Version.</translation>
    </message>
    <message>
        <source>An ASO reference has a name, but not both its group and its kind.</source>
        <translation>Ein ASO-Verweis hat einen Namen, aber nicht sowohl Gruppe als auch Art.</translation>
    </message>
    <message>
        <source>A Cluster and its ManagedCluster give different pod or service ranges. A warning if serviceRanges does not start with serviceRange.</source>
        <translation>Ein Cluster-Objekt und sein ManagedCluster geben verschiedene Pod- oder Dienstbereiche an. Eine Warnung, wenn serviceRanges nicht mit serviceRange beginnt.</translation>
    </message>
    <message>
        <source>%1 overlaps %2, which is in use in %3. The two networks cannot be connected without renumbering one.</source>
        <translation>%1 überschneidet sich mit dem Bereich %2, der in %3 belegt ist. Die beiden Netzwerke lassen sich nicht verbinden, ohne eines umzuadressieren.</translation>
    </message>
    <message>
        <source>Use outbound type %1</source>
        <translation>Ausgehenden Typ %1 verwenden</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by your own NAT gateway, but has no subnet to attach one to. AKS refuses to create it.</source>
        <translation>Cluster %1 nutzt ausgehend Ihr eigenes NAT-Gateway, hat aber kein Subnetz, dem eines zugeordnet werden könnte. AKS lehnt das Erstellen ab.</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by your own NAT gateway, so subnet %2 must exist already, with one. CAPZ attaches none.</source>
        <translation>Cluster %1 nutzt ausgehend Ihr eigenes NAT-Gateway, daher muss Subnetz %2 bereits mit einem solchen vorhanden sein. CAPZ ordnet keines zu.</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by your own NAT gateway, but subnet %2 has none. AKS refuses to use the subnet.</source>
        <translation>Cluster %1 nutzt ausgehend Ihr eigenes NAT-Gateway, aber Subnetz %2 hat keines. AKS lehnt das Subnetz ab.</translation>
    </message>
    <message>
        <source>NAT gateway %1 has no public IP, so AKS refuses cluster %2, which leaves by it.</source>
        <translation>NAT-Gateway %1 hat keine öffentliche IP, daher lehnt AKS den Cluster %2 ab, der es als Weg nach außen nutzt.</translation>
    </message>
    <message>
        <source>Cluster %1 is in your own subnet, but AKS takes outbound type %2 only in a vnet that it manages.</source>
        <translation>Cluster %1 liegt in Ihrem eigenen Subnetz, aber AKS akzeptiert den ausgehenden Typ %2 nur in einem von AKS verwalteten VNet.</translation>
    </message>
    <message>
        <source>Cluster %1 is set to leave by its load balancer, but route %2 sends the traffic of subnet %3 to an appliance. Replies from public services go that way too, and are lost.</source>
        <translation>Cluster %1 soll ausgehend seinen Load Balancer nutzen, aber Route %2 leitet den Datenverkehr von Subnetz %3 an eine Appliance. Auch Antworten öffentlicher Dienste nehmen diesen Weg und gehen verloren.</translation>
    </message>
    <message>
        <source>Cluster %1 is set to leave by its load balancer, but NAT gateway %2 takes the traffic of subnet %3 instead, and AKS may refuse that.</source>
        <translation>Cluster %1 soll ausgehend seinen Load Balancer nutzen, aber stattdessen übernimmt NAT-Gateway %2 den Datenverkehr von Subnetz %3. AKS lehnt das möglicherweise ab.</translation>
    </message>
    <message>
        <source>In cluster %1, %2 nodes plus %3 surge, at %4 outbound ports each, need %5 ports; its outbound IPs have %6.</source>
        <translation>In Cluster %1 benötigen %2 Knoten plus %3 Surge bei je %4 ausgehenden Ports %5 Ports; seine ausgehenden IPs haben %6.</translation>
    </message>
    <message>
        <source>Cluster %1 gives each node %2 outbound ports, and AKS takes only a multiple of 8.</source>
        <translation>Cluster %1 gibt jedem Knoten %2 ausgehende Ports, und AKS akzeptiert nur Vielfache von 8.</translation>
    </message>
    <message>
        <source>Use %1 ports</source>
        <translation>%1 Ports verwenden</translation>
    </message>
    <message>
        <source>Cluster %1 asks for a Basic load balancer, which AKS has not supported since 30 September 2025.</source>
        <translation>Cluster %1 verlangt einen Basic-Load-Balancer, den AKS seit dem 30. September 2025 nicht mehr unterstützt.</translation>
    </message>
    <message>
        <source>Use standard</source>
        <translation>SKU standard verwenden</translation>
    </message>
    <message>
        <source>With userAssignedNATGateway, a node or pod subnet has no gateway with a public IP.</source>
        <translation>Bei userAssignedNATGateway hat ein Knoten- oder Podsubnetz kein Gateway mit öffentlicher IP.</translation>
    </message>
    <message>
        <source>A cluster in your own subnet has the outbound type managedNATGateway or block.</source>
        <translation>Ein Cluster in Ihrem eigenen Subnetz hat den ausgehenden Typ managedNATGateway oder block.</translation>
    </message>
    <message>
        <source>With loadBalancer, a node subnet has a NAT gateway or sends 0.0.0.0/0 to an appliance.</source>
        <translation>Bei loadBalancer hat ein Knotensubnetz ein NAT-Gateway oder leitet 0.0.0.0/0 an eine Appliance.</translation>
    </message>
    <message>
        <source>The outbound ports of each node are no multiple of 8, or too many for peak and surge.</source>
        <translation>Die ausgehenden Ports je Knoten sind kein Vielfaches von 8 oder zu viele für Höchststand und Surge.</translation>
    </message>
    <message>
        <source>A cluster asks for a Basic load balancer.</source>
        <translation>Ein Cluster verlangt einen Basic-Load-Balancer.</translation>
    </message>
    <message>
        <source>%1 (%2) overlaps %3 (%4), so Azure refuses to peer them, even if no subnet uses those addresses.</source>
        <translation>%1 (%2) überschneidet sich mit %3 (%4), daher lehnt Azure das Peering ab, auch wenn kein Subnetz diese Adressen nutzt.</translation>
    </message>
    <message>
        <source>%1 (%2) overlaps %3 (%4), and both are peered with %5. Azure refuses the second peering.</source>
        <translation>%1 (%2) überschneidet sich mit %3 (%4), und beide haben ein Peering mit %5. Azure lehnt das zweite Peering ab.</translation>
    </message>
    <message>
        <source>%1 is peered with %2, but not the other way. The peering stays Initiated, and nothing flows.</source>
        <translation>%1 hat ein Peering mit %2, aber nicht umgekehrt. Das Peering bleibt im Status Initiated, und es fließen keine Daten.</translation>
    </message>
    <message>
        <source>%1 is peered with %2. Nothing flows until that network&apos;s owner adds the other direction.</source>
        <translation>%1 hat ein Peering mit %2. Daten fließen erst, wenn der Besitzer dieses Netzwerks die Gegenrichtung hinzufügt.</translation>
    </message>
    <message>
        <source>Peering %1 leads from %2 to itself.</source>
        <translation>Peering %1 führt von %2 zu sich selbst.</translation>
    </message>
    <message>
        <source>Peerings %1 and %2 both lead to %3, and Azure takes only one.</source>
        <translation>Die Peerings %1 und %2 führen beide zu %3, und Azure akzeptiert nur eines.</translation>
    </message>
    <message>
        <source>Remove peering %1</source>
        <translation>Peering %1 entfernen</translation>
    </message>
    <message>
        <source>Do not use remote gateways</source>
        <translation>Keine Remotegateways verwenden</translation>
    </message>
    <message>
        <source>Peering %1 uses the gateway of %2, which has no GatewaySubnet and so no gateway.</source>
        <translation>Peering %1 verwendet das Gateway von %2, das kein GatewaySubnet und daher kein Gateway hat.</translation>
    </message>
    <message>
        <source>%1 uses the gateway of %2, but peering %3 does not allow gateway transit.</source>
        <translation>%1 verwendet das Gateway von %2, aber Peering %3 lässt keinen Gatewaytransit zu.</translation>
    </message>
    <message>
        <source>%1 has a GatewaySubnet. If that holds a gateway, Azure refuses to let it use the one in %2.</source>
        <translation>%1 hat ein GatewaySubnet. Enthält dieses ein Gateway, lässt Azure die Nutzung des Gateways in %2 nicht zu.</translation>
    </message>
    <message>
        <source>Azure refuses peering %1 unless %2 has a gateway by then, which the design cannot show.</source>
        <translation>Azure lehnt Peering %1 ab, sofern %2 bis dahin kein Gateway hat, was der Entwurf nicht zeigen kann.</translation>
    </message>
    <message>
        <source>Peerings %1 and %2 both use remote gateways, and a vnet can use only one.</source>
        <translation>Die Peerings %1 und %2 verwenden beide Remotegateways, und ein VNet kann nur eines verwenden.</translation>
    </message>
    <message>
        <source>Two peers of one vnet overlap each other.</source>
        <translation>Zwei Peers desselben VNets überschneiden sich.</translation>
    </message>
    <message>
        <source>Only one direction of a peering is in the design. A note if the other vnet exists already.</source>
        <translation>Nur eine Richtung eines Peerings ist im Entwurf. Ein Hinweis, wenn das andere VNet bereits vorhanden ist.</translation>
    </message>
    <message>
        <source>A peering uses remote gateways where there is no GatewaySubnet, or is a vnet&apos;s second to do so. A warning if the other direction does not allow transit, and a note where only a gateway could tell.</source>
        <translation>Ein Peering verwendet Remotegateways, wo es kein GatewaySubnet gibt, oder tut dies als zweites eines VNets. Eine Warnung, wenn die Gegenrichtung keinen Transit zulässt, und ein Hinweis, wo es nur vom Gateway abhängt.</translation>
    </message>
    <message>
        <source>Cluster %1 uses kubenet, with which AKS refuses “%2: %3”.</source>
        <translation>Cluster %1 verwendet kubenet, womit AKS „%2: %3“ ablehnt.</translation>
    </message>
    <message>
        <source>Cluster %1 uses kubenet, which cannot run Windows pool %2.</source>
        <translation>Cluster %1 verwendet kubenet, womit der Windows-Pool %2 nicht laufen kann.</translation>
    </message>
    <message>
        <source>Cluster %1 brings its own network plugin, so AKS refuses the network policy %2.</source>
        <translation>Cluster %1 bringt ein eigenes Netzwerk-Plug-In mit, daher lehnt AKS die Netzwerkrichtlinie %2 ab.</translation>
    </message>
    <message>
        <source>Remove the network policy</source>
        <translation>Netzwerkrichtlinie entfernen</translation>
    </message>
    <message>
        <source>The network policy of cluster %1 is cilium, which needs the Cilium data plane.</source>
        <translation>Die Netzwerkrichtlinie von Cluster %1 ist cilium, was die Cilium-Datenebene erfordert.</translation>
    </message>
    <message>
        <source>Pool %1 names a pod subnet, but with overlay or kubenet pods take their addresses from the pod range.</source>
        <translation>Pool %1 nennt ein Podsubnetz, aber bei Overlay oder kubenet beziehen Pods ihre Adressen aus dem Podbereich.</translation>
    </message>
    <message>
        <source>Remove the pod subnet from the pool</source>
        <translation>Podsubnetz aus dem Pool entfernen</translation>
    </message>
    <message>
        <source>Cluster %1 is dual-stack, but subnet %2 has no IPv6 range for its nodes.</source>
        <translation>Cluster %1 nutzt Dual-Stack, aber Subnetz %2 hat keinen IPv6-Bereich für seine Knoten.</translation>
    </message>
    <message>
        <source>Cluster %1 is dual-stack, but the Standard NAT gateway %2 carries only IPv4.</source>
        <translation>Cluster %1 nutzt Dual-Stack, aber das Standard-NAT-Gateway %2 überträgt nur IPv4.</translation>
    </message>
    <message>
        <source>Cluster %1 is dual-stack, but route table %2 has no route for ::/0.</source>
        <translation>Cluster %1 nutzt Dual-Stack, aber Routingtabelle %2 hat keine Route für ::/0.</translation>
    </message>
    <message>
        <source>“%1” of cluster %2 must have one range for each IP family, in the same order.</source>
        <translation>„%1“ von Cluster %2 muss je IP-Familie einen Bereich haben, in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>Swap the ranges</source>
        <translation>Bereiche tauschen</translation>
    </message>
    <message>
        <source>Cluster %1 is dual-stack, which does not work with pods in the nodes&apos; subnet.</source>
        <translation>Cluster %1 nutzt Dual-Stack, was mit Pods im Subnetz der Knoten nicht funktioniert.</translation>
    </message>
    <message>
        <source>The name “%1” has %2 characters. With overlay, the names of a node subnet, its network and its resource group may have 63.</source>
        <translation>Der Name „%1“ hat %2 Zeichen. Bei Overlay dürfen die Namen eines Knotensubnetzes, seines Netzwerks und seiner Ressourcengruppe 63 haben.</translation>
    </message>
    <message>
        <source>Kubenet is combined with overlay, Cilium, Azure&apos;s network policy or Windows, or your own plugin with a network policy. A warning for a pod subnet beside a pod range, or Cilium&apos;s policy without its data plane.</source>
        <translation>Kubenet ist mit Overlay, Cilium, der Netzwerkrichtlinie von Azure oder Windows kombiniert, oder Ihr eigenes Plug-In mit einer Netzwerkrichtlinie. Eine Warnung bei einem Podsubnetz neben einem Podbereich oder der Cilium-Richtlinie ohne ihre Datenebene.</translation>
    </message>
    <message>
        <source>A dual-stack cluster&apos;s subnet, ranges, plugin or way out does not carry IPv6.</source>
        <translation>Subnetz, Bereiche, Plug-In oder der Weg nach außen eines Dual-Stack-Clusters unterstützen kein IPv6.</translation>
    </message>
    <message>
        <source>With overlay, the name of a node subnet, its vnet or its resource group is over 63 characters.</source>
        <translation>Bei Overlay ist der Name eines Knotensubnetzes, seines VNets oder seiner Ressourcengruppe länger als 63 Zeichen.</translation>
    </message>
    <message>
        <source>The nodes of pool %1 take %2 pods each, and AKS allows from 10 to 250.</source>
        <translation>Die Knoten von Pool %1 nehmen je %2 Pods auf, und AKS erlaubt 10 bis 250.</translation>
    </message>
    <message>
        <source>System pool %1 holds %2 pods in all, and AKS needs room for 30.</source>
        <translation>Systempool %1 fasst insgesamt %2 Pods, und AKS benötigt Platz für 30.</translation>
    </message>
    <message>
        <source>Make %1 a system pool</source>
        <translation>%1 zum Systempool machen</translation>
    </message>
    <message>
        <source>Cluster %1 has no Linux pool with the mode System, and AKS needs one for its own pods.</source>
        <translation>Cluster %1 hat keinen Linux-Pool mit dem Modus System, und AKS benötigt einen für seine eigenen Pods.</translation>
    </message>
    <message>
        <source>Subnet %1 is in %2, while pool %3 is in %4. All the subnets of a cluster must be in one virtual network.</source>
        <translation>Subnetz %1 liegt in %2, Pool %3 dagegen in %4. Alle Subnetze eines Clusters müssen im selben virtuellen Netzwerk liegen.</translation>
    </message>
    <message>
        <source>Pool %1 names a subnet, but the first pool, %2, names none. AKS then makes a network of its own, and refuses pools outside it.</source>
        <translation>Pool %1 nennt ein Subnetz, der erste Pool %2 aber keines. AKS erstellt dann ein eigenes Netzwerk und lehnt Pools außerhalb davon ab.</translation>
    </message>
    <message>
        <source>Pool %1 names no subnet, so it takes that of pool %2.</source>
        <translation>Pool %1 nennt kein Subnetz und erhält daher das von Pool %2.</translation>
    </message>
    <message>
        <source>Subnet %1 is delegated to %2, so AKS cannot put the nodes of pool %3 there.</source>
        <translation>Subnetz %1 ist an %2 delegiert, daher kann AKS die Knoten von Pool %3 dort nicht platzieren.</translation>
    </message>
    <message>
        <source>Remove the delegation</source>
        <translation>Delegierung entfernen</translation>
    </message>
    <message>
        <source>Pool %1 autoscales, so AKS needs both its fewest and its most nodes.</source>
        <translation>Pool %1 skaliert automatisch, daher benötigt AKS seine minimale und seine maximale Knotenzahl.</translation>
    </message>
    <message>
        <source>Pool %1 is to have at least %2 nodes and at most %3.</source>
        <translation>Pool %1 soll mindestens %2 und höchstens %3 Knoten haben.</translation>
    </message>
    <message>
        <source>Pool %1 starts at %2, outside the autoscaler&apos;s %3 to %4 nodes.</source>
        <translation>Pool %1 beginnt mit %2, außerhalb der %3 bis %4 Knoten der Autoskalierung.</translation>
    </message>
    <message>
        <source>Start at %1</source>
        <translation>Mit %1 beginnen</translation>
    </message>
    <message>
        <source>Pool %1 has a node count of %2, and AKS needs at least %3.</source>
        <translation>Pool %1 hat die Knotenzahl %2, und AKS benötigt mindestens %3.</translation>
    </message>
    <message>
        <source>The surge “%1” is neither a number of nodes nor a percentage.</source>
        <translation>Der Surge-Wert „%1“ ist weder eine Knotenzahl noch ein Prozentsatz.</translation>
    </message>
    <message>
        <source>A pool&apos;s nodes take fewer than 10 or more than 250 pods, or a system pool fewer than 30 in all.</source>
        <translation>Die Knoten eines Pools nehmen weniger als 10 oder mehr als 250 Pods auf, oder ein Systempool insgesamt weniger als 30.</translation>
    </message>
    <message>
        <source>A pool&apos;s node count, autoscaling bounds or surge cannot be met.</source>
        <translation>Knotenzahl, Grenzen der Autoskalierung oder Surge eines Pools sind nicht erfüllbar.</translation>
    </message>
    <message>
        <source>A cluster has no Linux system pool. A note for Cluster API manifests with no pool at all.</source>
        <translation>Ein Cluster hat keinen Linux-Systempool. Ein Hinweis bei Cluster-API-Manifesten ganz ohne Pool.</translation>
    </message>
    <message>
        <source>A cluster&apos;s node, pod and API server subnets are not all in one vnet.</source>
        <translation>Die Knoten-, Pod- und API-Server-Subnetze eines Clusters liegen nicht alle in einem VNet.</translation>
    </message>
    <message>
        <source>A pool names a subnet while the cluster&apos;s first pool names none. The reverse is a note.</source>
        <translation>Ein Pool nennt ein Subnetz, der erste Pool des Clusters aber keines. Der umgekehrte Fall ist ein Hinweis.</translation>
    </message>
    <message>
        <source>A subnet that holds nodes has a delegation, even to AKS.</source>
        <translation>Ein Subnetz mit Knoten hat eine Delegierung, und sei es an AKS.</translation>
    </message>
    <message>
        <source>Use the zone %1</source>
        <translation>Zone %1 verwenden</translation>
    </message>
    <message>
        <source>AKS refuses %1 as the private DNS zone of cluster %2. It must be named like %3.</source>
        <translation>AKS lehnt %1 als private DNS-Zone von Cluster %2 ab. Ihr Name muss die Form %3 haben.</translation>
    </message>
    <message>
        <source>The zone %1 is meant for API Server VNet Integration, which cluster %2 does not use.</source>
        <translation>Die Zone %1 ist für die API-Server-VNet-Integration gedacht, die Cluster %2 nicht verwendet.</translation>
    </message>
    <message>
        <source>Cluster %1 has neither a private DNS zone nor a public host name, so nothing can find its API server.</source>
        <translation>Cluster %1 hat weder eine private DNS-Zone noch einen öffentlichen Hostnamen, daher ist sein API-Server nicht auffindbar.</translation>
    </message>
    <message>
        <source>Let AKS make the zone</source>
        <translation>Zone von AKS erstellen lassen</translation>
    </message>
    <message>
        <source>The private DNS zone of cluster %1 must be system, none or the ARM id of a zone, and not “%2”.</source>
        <translation>Die private DNS-Zone von Cluster %1 muss system, none oder die ARM-ID einer Zone sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>AKS links the zone of private cluster %1 only to %2, which has DNS servers of its own. Unless they forward to Azure&apos;s DNS from there, nodes cannot find the API server. Use a zone of your own, linked to the servers&apos; network.</source>
        <translation>AKS verknüpft die Zone des privaten Clusters %1 nur mit %2, das eigene DNS-Server hat. Sofern diese nicht von dort an Azure DNS weiterleiten, finden Knoten den API-Server nicht. Verwenden Sie eine eigene Zone, die mit dem Netzwerk der Server verknüpft ist.</translation>
    </message>
    <message>
        <source>0.0.0.0/32 must be the only authorized range of cluster %1.</source>
        <translation>0.0.0.0/32 muss der einzige autorisierte Bereich von Cluster %1 sein.</translation>
    </message>
    <message>
        <source>The authorized range “%1” is neither an address nor a range.</source>
        <translation>Der autorisierte Bereich „%1“ ist weder eine Adresse noch ein Bereich.</translation>
    </message>
    <message>
        <source>The authorized range %1 is private, and the API server of cluster %2 sees only public addresses.</source>
        <translation>Der autorisierte Bereich %1 ist privat, und der API-Server von Cluster %2 sieht nur öffentliche Adressen.</translation>
    </message>
    <message>
        <source>The nodes of cluster %1 leave through a firewall or NAT gateway whose address is not authorized, so they cannot reach the API server.</source>
        <translation>Die Knoten von Cluster %1 nutzen ausgehend eine Firewall oder ein NAT-Gateway mit nicht autorisierter Adresse und können den API-Server daher nicht erreichen.</translation>
    </message>
    <message>
        <source>Cluster %1 is private, and AKS takes authorized ranges only for a public API server.</source>
        <translation>Cluster %1 ist privat, und AKS akzeptiert autorisierte Bereiche nur für einen öffentlichen API-Server.</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Cluster %1 has %2 authorized ranges, and AKS takes %3.</source>
        <translation>Cluster %1 hat %2 autorisierte Bereiche, und AKS akzeptiert %3.</translation>
    </message>
    <message>
        <source>A cluster&apos;s private DNS zone is not system, none or a zone named for AKS in its region, or is none with no public host name. A warning for a private.REGION zone without VNet Integration.</source>
        <translation>Die private DNS-Zone eines Clusters ist weder system noch none noch eine für AKS in seiner Region benannte Zone, oder sie ist none ohne öffentlichen Hostnamen. Eine Warnung bei einer Zone private.REGION ohne VNet-Integration.</translation>
    </message>
    <message>
        <source>A private cluster leaves its zone to AKS, in a vnet with DNS servers of its own.</source>
        <translation>Ein privater Cluster überlässt seine Zone AKS, in einem VNet mit eigenen DNS-Servern.</translation>
    </message>
    <message>
        <source>Authorized ranges are set on a private cluster, are too many, or mix 0.0.0.0/32 with others. A warning for private addresses, or for a list that cannot hold the nodes&apos; way out.</source>
        <translation>Autorisierte Bereiche sind an einem privaten Cluster festgelegt, zu zahlreich oder mischen 0.0.0.0/32 mit anderen. Eine Warnung bei privaten Adressen oder einer Liste, die die ausgehende Adresse der Knoten nicht enthalten kann.</translation>
    </message>
    <message>
        <source>Resolve it through %1</source>
        <translation>Über %1 auflösen</translation>
    </message>
    <message>
        <source>The target of %1 resolves through %2, and not through %3, so clients go on getting its public address.</source>
        <translation>Das Ziel von %1 wird über %2 aufgelöst, nicht über %3. Clients erhalten daher weiterhin seine öffentliche Adresse.</translation>
    </message>
    <message>
        <source>Zone %1 is not linked to %2, so Azure&apos;s DNS gives clients there the public address and not that of endpoint %3. Peering does not carry zone links.</source>
        <translation>Zone %1 ist nicht mit %2 verknüpft, daher liefert Azure DNS den Clients dort die öffentliche Adresse statt der von Endpunkt %3. Ein Peering überträgt keine Zonenverknüpfungen.</translation>
    </message>
    <message>
        <source>Link it to %1</source>
        <translation>Mit %1 verknüpfen</translation>
    </message>
    <message>
        <source>%1 has no DNS zone group. Unless a policy adds one, its target&apos;s name goes on resolving to the public address.</source>
        <translation>%1 hat keine DNS-Zonengruppe. Sofern keine Richtlinie eine hinzufügt, wird der Name des Ziels weiterhin zur öffentlichen Adresse aufgelöst.</translation>
    </message>
    <message>
        <source>Remove link %1</source>
        <translation>Verknüpfung %1 entfernen</translation>
    </message>
    <message>
        <source>%1 is linked to zone %2 already, by %3.</source>
        <translation>%1 ist über %3 bereits mit der Zone %2 verknüpft.</translation>
    </message>
    <message>
        <source>%1 is linked to another zone called %2 already, by %3, and Azure refuses a second.</source>
        <translation>%1 ist über %3 bereits mit einer anderen Zone namens %2 verknüpft, und Azure lehnt eine zweite ab.</translation>
    </message>
    <message>
        <source>%1 registers its machines in %2 already, and can do so in one zone only.</source>
        <translation>%1 registriert seine VMs bereits in %2 und kann dies nur in einer Zone tun.</translation>
    </message>
    <message>
        <source>Turn registration off</source>
        <translation>Registrierung deaktivieren</translation>
    </message>
    <message>
        <source>A private endpoint&apos;s zone group names no zone that fits its target.</source>
        <translation>Die Zonengruppe eines privaten Endpunkts nennt keine Zone, die zu seinem Ziel passt.</translation>
    </message>
    <message>
        <source>A private endpoint&apos;s zone is not linked to its vnet, which uses Azure&apos;s DNS. A note for an existing vnet.</source>
        <translation>Die Zone eines privaten Endpunkts ist nicht mit seinem VNet verknüpft, das Azure DNS verwendet. Ein Hinweis bei einem vorhandenen VNet.</translation>
    </message>
    <message>
        <source>A private endpoint for an Azure service has no DNS zone group.</source>
        <translation>Ein privater Endpunkt für einen Azure-Dienst hat keine DNS-Zonengruppe.</translation>
    </message>
    <message>
        <source>A vnet is linked to two zones of one name. A warning if it is linked twice to one zone, or registers its machines in two.</source>
        <translation>Ein VNet ist mit zwei gleichnamigen Zonen verknüpft. Eine Warnung, wenn es zweimal mit einer Zone verknüpft ist oder seine VMs in zweien registriert.</translation>
    </message>
    <message>
        <source>Put %1 in a subnet first, so that its zone can be linked.</source>
        <translation>Platzieren Sie %1 zuerst in einem Subnetz, damit die Zone verknüpft werden kann.</translation>
    </message>
    <message>
        <source>Netloom knows no zone for %1. Give it a target and the part to reach, or add its zone by hand.</source>
        <translation>Netloom kennt keine Zone für %1. Geben Sie Ziel und Unterressource an, oder fügen Sie die Zone von Hand hinzu.</translation>
    </message>
    <message>
        <source>The zone group of %1 is someone else&apos;s.</source>
        <translation>Die Zonengruppe von %1 gehört jemand anderem.</translation>
    </message>
    <message>
        <source>%1 has its DNS already.</source>
        <translation>Für %1 ist DNS bereits eingerichtet.</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Move it to a new subnet, %1</source>
        <translation>In ein neues Subnetz %1 verschieben</translation>
    </message>
    <message>
        <source>Subnet %1 is delegated to %2, so Azure refuses private endpoint %3 in it.</source>
        <translation>Subnetz %1 ist an %2 delegiert, daher lehnt Azure den privaten Endpunkt %3 darin ab.</translation>
    </message>
    <message>
        <source>%1 does not say which part of its target to reach, such as: %2.</source>
        <translation>%1 gibt nicht an, welche Unterressource des Ziels erreicht werden soll, etwa: %2.</translation>
    </message>
    <message>
        <source>A target of type %1 has no part “%2”. It has: %3.</source>
        <translation>Ein Ziel vom Typ %1 hat keine Unterressource „%2“. Es hat: %3.</translation>
    </message>
    <message>
        <source>%1 has no target, and Azure needs exactly one.</source>
        <translation>%1 hat kein Ziel, und Azure benötigt genau eines.</translation>
    </message>
    <message>
        <source>%1 has %2 connections, and Azure takes exactly one.</source>
        <translation>%1 hat %2 Verbindungen, und Azure akzeptiert genau eine.</translation>
    </message>
    <message>
        <source>Keep the automatic connection</source>
        <translation>Automatische Verbindung behalten</translation>
    </message>
    <message>
        <source>Keep the one that needs approval</source>
        <translation>Verbindung mit Genehmigung behalten</translation>
    </message>
    <message>
        <source>The private endpoints in %1 ignore security group %2, because the subnet&apos;s endpoint policies are disabled.</source>
        <translation>Die privaten Endpunkte in %1 ignorieren die Sicherheitsgruppe %2, da die Endpunktrichtlinien des Subnetzes deaktiviert sind.</translation>
    </message>
    <message>
        <source>Enable the policies</source>
        <translation>Richtlinien aktivieren</translation>
    </message>
    <message>
        <source>A private endpoint is in a delegated subnet.</source>
        <translation>Ein privater Endpunkt liegt in einem delegierten Subnetz.</translation>
    </message>
    <message>
        <source>A private endpoint has not exactly one connection, or names a part that its target lacks.</source>
        <translation>Ein privater Endpunkt hat nicht genau eine Verbindung oder nennt eine Unterressource, die sein Ziel nicht hat.</translation>
    </message>
    <message>
        <source>A subnet&apos;s private endpoints ignore its security group, because its endpoint policies are disabled.</source>
        <translation>Die privaten Endpunkte eines Subnetzes ignorieren dessen Sicherheitsgruppe, da seine Endpunktrichtlinien deaktiviert sind.</translation>
    </message>
    <message>
        <source>Make it %1 and static</source>
        <translation>Auf %1 und statisch umstellen</translation>
    </message>
    <message>
        <source>Public IP %1 has the Basic SKU, which Azure retired on 30 September 2025.</source>
        <translation>Die öffentliche IP %1 hat die SKU Basic, die Azure am 30. September 2025 eingestellt hat.</translation>
    </message>
    <message>
        <source>Public IP %1 names no SKU. Older API versions then take Basic, which is retired.</source>
        <translation>Die öffentliche IP %1 nennt keine SKU. Ältere API-Versionen verwenden dann die eingestellte SKU Basic.</translation>
    </message>
    <message>
        <source>Public IP %1 is Dynamic, but a %2 address must be static.</source>
        <translation>Die öffentliche IP %1 ist Dynamic, aber eine %2-Adresse muss statisch sein.</translation>
    </message>
    <message>
        <source>Public IP %1 names no allocation, but a %2 address must be static.</source>
        <translation>Die öffentliche IP %1 nennt keine Zuweisung, aber eine %2-Adresse muss statisch sein.</translation>
    </message>
    <message>
        <source>Make it static</source>
        <translation>Auf statisch umstellen</translation>
    </message>
    <message>
        <source>Public IP %1 belongs to %2 already, and can have only one user.</source>
        <translation>Die öffentliche IP %1 gehört bereits zu %2 und kann nur von einer Ressource verwendet werden.</translation>
    </message>
    <message>
        <source>Give %1 a new public IP</source>
        <translation>%1 eine neue öffentliche IP geben</translation>
    </message>
    <message>
        <source>Public IP prefix %1 belongs to %2 already, and can have only one user.</source>
        <translation>Das öffentliche IP-Präfix %1 gehört bereits zu %2 und kann nur von einer Ressource verwendet werden.</translation>
    </message>
    <message>
        <source>Give %1 a new prefix</source>
        <translation>%1 ein neues Präfix geben</translation>
    </message>
    <message>
        <source>A public IP has the retired Basic SKU. A warning if it names none, or exists already.</source>
        <translation>Eine öffentliche IP hat die eingestellte SKU Basic. Eine Warnung, wenn sie keine nennt oder bereits vorhanden ist.</translation>
    </message>
    <message>
        <source>A Standard public IP has dynamic allocation. A warning if it names none.</source>
        <translation>Eine öffentliche Standard-IP wird dynamisch zugewiesen. Eine Warnung, wenn sie keine Zuweisung nennt.</translation>
    </message>
    <message>
        <source>Two NAT gateways, bastions or clusters use one public IP or prefix.</source>
        <translation>Zwei NAT-Gateways, Bastionen oder Cluster verwenden dieselbe öffentliche IP oder dasselbe Präfix.</translation>
    </message>
    <message>
        <source>%1 is an address and not a range: it lacks a length, such as /24.</source>
        <translation>%1 ist eine Adresse und kein Bereich: Es fehlt eine Länge wie /24.</translation>
    </message>
    <message>
        <source>“%1” is not a range. Write an address and a length, as in 10.0.1.0/24.</source>
        <translation>„%1“ ist kein Bereich. Geben Sie Adresse und Länge an, wie in 10.0.1.0/24.</translation>
    </message>
    <message>
        <source>%1 does not start on a /%2 boundary. The block that holds this address is %3.</source>
        <translation>%1 beginnt nicht an einer /%2-Grenze. Der Block mit dieser Adresse ist %3.</translation>
    </message>
    <message>
        <source>Subnet %1 has no address range.</source>
        <translation>Subnetz %1 hat keinen Adressbereich.</translation>
    </message>
    <message>
        <source>Azure refuses %1 as address space: it is set aside for multicast, broadcast, loopback, link-local or platform addresses.</source>
        <translation>Azure lehnt %1 als Adressraum ab: Der Bereich ist Multicast-, Broadcast-, Loopback-, Link-Local- oder Plattformadressen vorbehalten.</translation>
    </message>
    <message>
        <source>%1 holds public addresses. Machines in %2 cannot reach their owners on the internet.</source>
        <translation>%1 enthält öffentliche Adressen. VMs in %2 können deren Besitzer im Internet nicht erreichen.</translation>
    </message>
    <message>
        <source>%1 overlaps %2, another range of %3.</source>
        <translation>%1 überschneidet sich mit %2, einem anderen Bereich von %3.</translation>
    </message>
    <message>
        <source>Address space lies in a multicast, broadcast, loopback, link-local or platform range.</source>
        <translation>Ein Adressraum liegt in einem Multicast-, Broadcast-, Loopback-, Link-Local- oder Plattformbereich.</translation>
    </message>
    <message>
        <source>IPv4 address space is public, which hides the real owners of those addresses.</source>
        <translation>Ein IPv4-Adressraum ist öffentlich und verdeckt die tatsächlichen Besitzer dieser Adressen.</translation>
    </message>
    <message>
        <source>Two ranges of one vnet overlap.</source>
        <translation>Zwei Bereiche desselben VNets überschneiden sich.</translation>
    </message>
    <message>
        <source>%1 has no owner. It must belong to a %2.</source>
        <translation>%1 hat keinen Besitzer und muss zu einer Ressource der Art %2 gehören.</translation>
    </message>
    <message>
        <source>“%1” is not the ARM id of a %2.</source>
        <translation>„%1“ ist keine ARM-ID einer Ressource der Art %2.</translation>
    </message>
    <message>
        <source>More than one %1 is called “%2”. Name the one that is meant in full.</source>
        <translation>Mehrere Ressourcen der Art %1 heißen „%2“. Geben Sie die gemeinte vollständig an.</translation>
    </message>
    <message>
        <source>ASO finds %1 by its object name, “%2”, and not as “%3”.</source>
        <translation>ASO findet %1 unter dem Objektnamen „%2“, nicht als „%3“.</translation>
    </message>
    <message>
        <source>“%1” must name a %2, but names %3.</source>
        <translation>„%1“ muss eine Ressource der Art %2 nennen, nennt aber %3.</translation>
    </message>
    <message>
        <source>%1 resources belong to “%2”, but the design has no such %3.</source>
        <translation>%1 Ressourcen gehören zu „%2“, aber der Entwurf hat keine solche Ressource der Art %3.</translation>
    </message>
    <message>
        <source>“%1” names “%2”, but the design has no such %3.</source>
        <translation>„%1“ nennt „%2“, aber der Entwurf hat keine solche Ressource der Art %3.</translation>
    </message>
    <message>
        <source>Remove the reference</source>
        <translation>Verweis entfernen</translation>
    </message>
    <message>
        <source>“%1” names “%2”, which is in the design only if the variables in a name make it so.</source>
        <translation>„%1“ nennt „%2“, was nur dann im Entwurf ist, wenn die Variablen in einem Namen dies ergeben.</translation>
    </message>
    <message>
        <source>An owner or a reference names something that is absent, ambiguous or of the wrong kind.</source>
        <translation>Ein Besitzer oder ein Verweis nennt etwas, das fehlt, mehrdeutig oder von der falschen Art ist.</translation>
    </message>
    <message>
        <source>“%1” is not a region that Netloom knows. Did you mean “%2”?</source>
        <translation>„%1“ ist keine Region, die Netloom kennt. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>%1 is in %2, but %3 is in %4. They must share a region, and Azure answers that one is not found.</source>
        <translation>%1 liegt in %2, %3 aber in %4. Beide müssen in derselben Region liegen; sonst meldet Azure eine der Ressourcen als nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 is in subscription %2, but %3 is in %4. They must share a subscription.</source>
        <translation>%1 liegt im Abonnement %2, %3 aber in %4. Beide müssen im selben Abonnement liegen.</translation>
    </message>
    <message>
        <source>A region is a near miss of a known one.</source>
        <translation>Ein Regionsname weicht nur knapp von einem bekannten ab.</translation>
    </message>
    <message>
        <source>A subnet&apos;s security group or route table is in another subscription than the vnet, or a kubenet route table in another than the cluster. A warning for a NAT gateway.</source>
        <translation>Die Sicherheitsgruppe oder Routingtabelle eines Subnetzes liegt in einem anderen Abonnement als das VNet, oder eine kubenet-Routingtabelle in einem anderen als der Cluster. Eine Warnung bei einem NAT-Gateway.</translation>
    </message>
    <message>
        <source>%1 names no region. Azure needs one, and does not take it from the resource group.</source>
        <translation>%1 nennt keine Region. Azure benötigt eine und übernimmt sie nicht von der Ressourcengruppe.</translation>
    </message>
    <message>
        <source>%1 has no region, and Azure needs one.</source>
        <translation>%1 hat keine Region, und Azure benötigt eine.</translation>
    </message>
    <message>
        <source>Place it in %1, with a new public IP</source>
        <translation>Mit einer neuen öffentlichen IP in %1 platzieren</translation>
    </message>
    <message>
        <source>Place it in %1</source>
        <translation>In %1 platzieren</translation>
    </message>
    <message>
        <source>%1 needs a value for “%2”.</source>
        <translation>%1 benötigt einen Wert für „%2“.</translation>
    </message>
    <message>
        <source>%1 does not say what its role applies to. Give one of: %2.</source>
        <translation>%1 gibt nicht an, wofür die Rolle gilt. Geben Sie eines dieser Felder an: %2.</translation>
    </message>
    <message>
        <source>%1 has several scopes (%2), and Azure takes one. Add a grant for each.</source>
        <translation>%1 hat mehrere Geltungsbereiche (%2), und Azure akzeptiert nur einen. Fügen Sie für jeden eine Rollenzuweisung hinzu.</translation>
    </message>
    <message>
        <source>Bastion %1 has the Developer SKU, which needs a virtual network.</source>
        <translation>Bastion %1 hat die SKU Developer, die ein virtuelles Netzwerk erfordert.</translation>
    </message>
    <message>
        <source>Bastion %1 needs a public IP.</source>
        <translation>Bastion %1 benötigt eine öffentliche IP.</translation>
    </message>
    <message>
        <source>Bastion %1 needs an AzureBastionSubnet and a public IP.</source>
        <translation>Bastion %1 benötigt ein AzureBastionSubnet und eine öffentliche IP.</translation>
    </message>
    <message>
        <source>Bastion %1 needs an AzureBastionSubnet.</source>
        <translation>Bastion %1 benötigt ein AzureBastionSubnet.</translation>
    </message>
    <message>
        <source>Cluster %1 is to use a user-assigned identity, but names none.</source>
        <translation>Cluster %1 soll eine benutzerseitig zugewiesene Identität verwenden, nennt aber keine.</translation>
    </message>
    <message>
        <source>Route %1 leads to an appliance, but does not give its address.</source>
        <translation>Route %1 führt zu einer Appliance, gibt aber deren Adresse nicht an.</translation>
    </message>
    <message>
        <source>Route %1 leads to an appliance at “%2”, which is not an IP address.</source>
        <translation>Route %1 führt zu einer Appliance unter „%2“, was keine IP-Adresse ist.</translation>
    </message>
    <message>
        <source>Route %1 gives the address %2, which Azure refuses with the next hop %3.</source>
        <translation>Route %1 gibt die Adresse %2 an, die Azure beim nächsten Hop %3 ablehnt.</translation>
    </message>
    <message>
        <source>Clear the address</source>
        <translation>Adresse entfernen</translation>
    </message>
    <message>
        <source>Send it to the appliance at %1</source>
        <translation>An die Appliance unter %1 leiten</translation>
    </message>
    <message>
        <source>Azure refuses a route for %1. That platform address ignores routes, so it needs none.</source>
        <translation>Azure lehnt eine Route für %1 ab. Diese Plattformadresse ignoriert Routen und benötigt daher keine.</translation>
    </message>
    <message>
        <source>“%1” is neither a range, such as 10.0.0.0/16, nor a service tag.</source>
        <translation>„%1“ ist weder ein Bereich wie 10.0.0.0/16 noch ein Diensttag.</translation>
    </message>
    <message>
        <source>Routes %1 and %2 both have the destination %3, and a table takes only one.</source>
        <translation>Die Routen %1 und %2 haben beide das Ziel %3, und eine Tabelle akzeptiert nur eine davon.</translation>
    </message>
    <message>
        <source>The destination %1 and the next hop %2 are of different IP families.</source>
        <translation>Das Ziel %1 und der nächste Hop %2 gehören zu verschiedenen IP-Familien.</translation>
    </message>
    <message>
        <source>A route to an appliance has no valid address for it.</source>
        <translation>Eine Route zu einer Appliance hat keine gültige Adresse für diese.</translation>
    </message>
    <message>
        <source>A route has an appliance address, but another kind of next hop.</source>
        <translation>Eine Route hat eine Appliance-Adresse, aber eine andere Art von nächstem Hop.</translation>
    </message>
    <message>
        <source>A destination is neither a range nor a service tag, or is one of the two platform addresses.</source>
        <translation>Ein Ziel ist weder ein Bereich noch ein Diensttag, oder es ist eine der beiden Plattformadressen.</translation>
    </message>
    <message>
        <source>A destination and its next hop are of different IP families.</source>
        <translation>Ein Ziel und sein nächster Hop gehören zu verschiedenen IP-Familien.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>CAPZ&apos;s admission</source>
        <translation>Zulassungsprüfung von CAPZ</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Names and references</source>
        <translation>Namen und Verweise</translation>
    </message>
    <message>
        <source>Addresses and subnets</source>
        <translation>Adressen und Subnetze</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Security rules</source>
        <translation>Sicherheitsregeln</translation>
    </message>
    <message>
        <source>NAT gateways and public IPs</source>
        <translation>NAT-Gateways und öffentliche IPs</translation>
    </message>
    <message>
        <source>Endpoints, delegations and private DNS</source>
        <translation>Endpunkte, Delegierungen und privates DNS</translation>
    </message>
    <message>
        <source>Peerings</source>
        <translation>Peerings</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Cluster identities and API servers</source>
        <translation>Clusteridentitäten und API-Server</translation>
    </message>
    <message>
        <source>Kubeadm clusters</source>
        <translation>Kubeadm-Cluster</translation>
    </message>
    <message>
        <source>Cluster traffic</source>
        <translation>Clusterdatenverkehr</translation>
    </message>
    <message>
        <source>Use priority %1</source>
        <translation>Priorität %1 verwenden</translation>
    </message>
    <message>
        <source>Rule %1 has priority %2, and Azure takes only 100 to 4096.</source>
        <translation>Regel %1 hat die Priorität %2, und Azure akzeptiert nur 100 bis 4096.</translation>
    </message>
    <message>
        <source>Inbound rules %1 and %2 both have priority %3, which Azure refuses.</source>
        <translation>Die eingehenden Regeln %1 und %2 haben beide die Priorität %3, was Azure ablehnt.</translation>
    </message>
    <message>
        <source>Outbound rules %1 and %2 both have priority %3, which Azure refuses.</source>
        <translation>Die ausgehenden Regeln %1 und %2 haben beide die Priorität %3, was Azure ablehnt.</translation>
    </message>
    <message>
        <source>CAPZ adds inbound rule %1 at priority %3, which rule %2 has too. Azure refuses that.</source>
        <translation>CAPZ fügt die eingehende Regel %1 mit der Priorität %3 hinzu, die auch Regel %2 hat. Azure lehnt das ab.</translation>
    </message>
    <message>
        <source>Swap priorities with %1</source>
        <translation>Priorität mit %1 tauschen</translation>
    </message>
    <message>
        <source>Move ahead of %1, to priority %2</source>
        <translation>Vor %1 einordnen, mit Priorität %2</translation>
    </message>
    <message>
        <source>Rule %1 (%2) has no effect: all that it matches is decided earlier, by %3.</source>
        <translation>Regel %1 (%2) ist wirkungslos: Alles, worauf sie zutrifft, wird vorher durch %3 entschieden.</translation>
    </message>
    <message>
        <source>Rule %1 (%2) allows nothing: all that it matches is denied earlier, by %3.</source>
        <translation>Regel %1 (%2) lässt nichts zu: Alles, worauf sie zutrifft, wird vorher durch %3 verweigert.</translation>
    </message>
    <message>
        <source>Rule %1 (%2) denies nothing: all that it matches is allowed earlier, by %3.</source>
        <translation>Regel %1 (%2) verweigert nichts: Alles, worauf sie zutrifft, wird vorher durch %3 zugelassen.</translation>
    </message>
    <message>
        <source>Remove rule %1</source>
        <translation>Regel %1 entfernen</translation>
    </message>
    <message>
        <source>Rule %1 opens remote login (TCP %2) to the whole internet.</source>
        <translation>Regel %1 öffnet die Remoteanmeldung (TCP %2) für das gesamte Internet.</translation>
    </message>
    <message>
        <source>Allow only VirtualNetwork</source>
        <translation>Nur VirtualNetwork zulassen</translation>
    </message>
    <message>
        <source>A priority is outside 100 to 4096.</source>
        <translation>Eine Priorität liegt außerhalb von 100 bis 4096.</translation>
    </message>
    <message>
        <source>Two rules of one group have the same priority and direction.</source>
        <translation>Zwei Regeln einer Gruppe haben dieselbe Priorität und Richtung.</translation>
    </message>
    <message>
        <source>Earlier rules decide every packet that a rule matches the opposite way. A note if any decides the same way.</source>
        <translation>Frühere Regeln entscheiden jedes Paket, auf das eine Regel zutrifft, entgegengesetzt. Ein Hinweis, wenn eine davon gleich entscheidet.</translation>
    </message>
    <message>
        <source>A rule allows TCP 22 or 3389 from the whole internet. A note for the one that CAPZ adds.</source>
        <translation>Eine Regel lässt TCP 22 oder 3389 aus dem gesamten Internet zu. Ein Hinweis bei der Regel, die CAPZ hinzufügt.</translation>
    </message>
    <message>
        <source>Split into a list</source>
        <translation>In eine Liste aufteilen</translation>
    </message>
    <message>
        <source>The port range %1 ends before it starts.</source>
        <translation>Der Portbereich %1 endet vor seinem Anfang.</translation>
    </message>
    <message>
        <source>Azure refuses “%1”. Each value must be *, one port or one range, from 0 to 65535.</source>
        <translation>Azure lehnt „%1“ ab. Jeder Wert muss *, ein Port oder ein Bereich von 0 bis 65535 sein.</translation>
    </message>
    <message>
        <source>Azure refuses %1, which has bits set after its length. The block that holds it is %2.</source>
        <translation>Azure lehnt %1 ab, da Bits hinter der Präfixlänge gesetzt sind. Der umgebende Block ist %2.</translation>
    </message>
    <message>
        <source>Azure refuses “%1”. Each value must be *, one address, one range or one service tag.</source>
        <translation>Azure lehnt „%1“ ab. Jeder Wert muss *, eine Adresse, ein Bereich oder ein Diensttag sein.</translation>
    </message>
    <message numerus="yes">
        <source>Split into %n rule(s)</source>
        <translation>
            <numerusform>In %n Regel aufteilen</numerusform>
            <numerusform>In %n Regeln aufteilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Azure refuses %1 in a list, which takes only addresses and ranges. A tag or * must stand alone.</source>
        <translation>Azure lehnt %1 in einer Liste ab, die nur Adressen und Bereiche enthalten darf. Ein Tag oder * muss allein stehen.</translation>
    </message>
    <message>
        <source>Use %1 by itself</source>
        <translation>Nur %1 verwenden</translation>
    </message>
    <message>
        <source>“%1” is given both as %2 and as the list %3. Azure takes only one of the two.</source>
        <translation>„%1“ ist sowohl als %2 als auch als Liste %3 angegeben. Azure akzeptiert nur eines von beiden.</translation>
    </message>
    <message>
        <source>“%1” is given both as %2 and as application security groups. Azure takes only one of the two.</source>
        <translation>„%1“ ist sowohl als %2 als auch über Anwendungssicherheitsgruppen angegeben. Azure akzeptiert nur eines von beiden.</translation>
    </message>
    <message>
        <source>Keep the application security groups</source>
        <translation>Anwendungssicherheitsgruppen behalten</translation>
    </message>
    <message>
        <source>Rule %1 has no “%2”, and Azure assumes none.</source>
        <translation>Der Regel %1 fehlt „%2“, und Azure nimmt keinen Wert an.</translation>
    </message>
    <message>
        <source>“%1” is not a service tag that Netloom knows. Did you mean “%2”?</source>
        <translation>„%1“ ist kein Diensttag, das Netloom kennt. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is not a service tag that Netloom knows. Azure may have added it.</source>
        <translation>„%1“ ist kein Diensttag, das Netloom kennt. Möglicherweise hat Azure es neu eingeführt.</translation>
    </message>
    <message>
        <source>A port value is not *, one port or one range from 0 to 65535. A warning for a range that runs backwards.</source>
        <translation>Ein Portwert ist weder * noch ein Port oder ein Bereich von 0 bis 65535. Eine Warnung bei einem rückwärts laufenden Bereich.</translation>
    </message>
    <message>
        <source>An address is not *, an IP address, a range without host bits, or a service tag.</source>
        <translation>Eine Adresse ist weder * noch eine IP-Adresse, ein Bereich ohne Hostbits oder ein Diensttag.</translation>
    </message>
    <message>
        <source>A service tag or * stands in a list of addresses, even alone.</source>
        <translation>Ein Diensttag oder * steht in einer Adressliste, und sei es allein.</translation>
    </message>
    <message>
        <source>One side of a rule gives its addresses or its ports in no way, or in more than one.</source>
        <translation>Eine Seite einer Regel gibt ihre Adressen oder Ports gar nicht oder auf mehrere Arten an.</translation>
    </message>
    <message>
        <source>A service tag is a near miss of a known one. A note for any other that is not known.</source>
        <translation>Ein Diensttag weicht nur knapp von einem bekannten ab. Ein Hinweis bei jedem anderen unbekannten.</translation>
    </message>
    <message>
        <source>Azure refuses security group %1 on GatewaySubnet.</source>
        <translation>Azure lehnt die Sicherheitsgruppe %1 an GatewaySubnet ab.</translation>
    </message>
    <message>
        <source>Azure refuses NAT gateway %1 on GatewaySubnet.</source>
        <translation>Azure lehnt das NAT-Gateway %1 an GatewaySubnet ab.</translation>
    </message>
    <message>
        <source>Keep gateway routes</source>
        <translation>Gatewayrouten behalten</translation>
    </message>
    <message>
        <source>Route table %1 gives GatewaySubnet a route for 0.0.0.0/0, which stops the gateway working.</source>
        <translation>Routingtabelle %1 gibt GatewaySubnet eine Route für 0.0.0.0/0, wodurch das Gateway nicht mehr funktioniert.</translation>
    </message>
    <message>
        <source>Route table %1 hides gateway routes from GatewaySubnet, which stops the gateway working.</source>
        <translation>Routingtabelle %1 verbirgt Gatewayrouten vor GatewaySubnet, wodurch das Gateway nicht mehr funktioniert.</translation>
    </message>
    <message>
        <source>Route table %1 does not send 0.0.0.0/0 to the internet, which Azure Firewall requires of its subnet.</source>
        <translation>Routingtabelle %1 leitet 0.0.0.0/0 nicht ins Internet, was Azure Firewall für ihr Subnetz verlangt.</translation>
    </message>
    <message>
        <source>Add a route to the internet</source>
        <translation>Route ins Internet hinzufügen</translation>
    </message>
    <message>
        <source>%1 is too small for %2, which should be a /%3 or larger.</source>
        <translation>%1 ist zu klein für %2, das ein /%3 oder größer sein sollte.</translation>
    </message>
    <message>
        <source>Azure does not support %1 on %2.</source>
        <translation>Azure unterstützt %1 an %2 nicht.</translation>
    </message>
    <message>
        <source>%1 uses %2, which Azure sets aside for its own service.</source>
        <translation>%1 verwendet %2, das Azure für einen eigenen Dienst reserviert.</translation>
    </message>
    <message>
        <source>GatewaySubnet has a security group or a NAT gateway.</source>
        <translation>GatewaySubnet hat eine Sicherheitsgruppe oder ein NAT-Gateway.</translation>
    </message>
    <message>
        <source>GatewaySubnet&apos;s route table holds 0.0.0.0/0, or ignores gateway routes.</source>
        <translation>Die Routingtabelle von GatewaySubnet enthält 0.0.0.0/0 oder ignoriert Gatewayrouten.</translation>
    </message>
    <message>
        <source>AzureFirewallSubnet&apos;s route table does not send 0.0.0.0/0 to the internet, and the firewall is not set up for forced tunnelling.</source>
        <translation>Die Routingtabelle von AzureFirewallSubnet leitet 0.0.0.0/0 nicht ins Internet, und die Firewall ist nicht für Tunnelerzwingung eingerichtet.</translation>
    </message>
    <message>
        <source>A subnet that Azure sets aside for a service is too small, has an attachment that the service does not support, or holds part of a cluster or a private endpoint.</source>
        <translation>Ein Subnetz, das Azure für einen Dienst reserviert, ist zu klein, hat eine vom Dienst nicht unterstützte Zuordnung oder enthält einen Teil eines Clusters oder einen privaten Endpunkt.</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>%1 zu %2 hinzufügen</translation>
    </message>
    <message>
        <source>%1 is not inside the address space of %2 (%3).</source>
        <translation>%1 liegt nicht im Adressraum von %2 (%3).</translation>
    </message>
    <message>
        <source>%1 overlaps subnet %2 (%3): they share all of %4.</source>
        <translation>%1 überschneidet sich mit Subnetz %2 (%3): Sie teilen sich den gesamten Bereich %4.</translation>
    </message>
    <message>
        <source>%1 overlaps subnet %2 (%3): they share %4 addresses.</source>
        <translation>%1 überschneidet sich mit Subnetz %2 (%3): Sie teilen sich %4 Adressen.</translation>
    </message>
    <message>
        <source>%1 is a /%2, but an IPv6 subnet must be exactly a /64.</source>
        <translation>%1 ist ein /%2, aber ein IPv6-Subnetz muss genau ein /64 sein.</translation>
    </message>
    <message>
        <source>%1 is a /%2, but the largest subnet is a /2.</source>
        <translation>%1 ist ein /%2, aber das größte Subnetz ist ein /2.</translation>
    </message>
    <message>
        <source>%1 is a /%2, but the smallest subnet is a /29, as Azure keeps five addresses of each.</source>
        <translation>%1 ist ein /%2, aber das kleinste Subnetz ist ein /29, da Azure jeweils fünf Adressen reserviert.</translation>
    </message>
    <message>
        <source>%1 has only IPv6 addresses. Azure networks are IPv4 or dual-stack, and AKS nodes need IPv4.</source>
        <translation>%1 hat nur IPv6-Adressen. Azure-Netzwerke nutzen IPv4 oder Dual-Stack, und AKS-Knoten benötigen IPv4.</translation>
    </message>
    <message>
        <source>A vnet or subnet has no IPv4 range.</source>
        <translation>Ein VNet oder Subnetz hat keinen IPv4-Bereich.</translation>
    </message>
    <message>
        <source>Azure has no service endpoint “%1”. Did you mean “%2”?</source>
        <translation>Azure hat keinen Dienstendpunkt „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1 lists the endpoint %2 twice.</source>
        <translation>%1 führt den Endpunkt %2 zweimal auf.</translation>
    </message>
    <message>
        <source>%1 has both %2 and %3, and Azure takes only one. The second reaches every region.</source>
        <translation>%1 hat sowohl %2 als auch %3, und Azure akzeptiert nur einen. Der zweite erreicht alle Regionen.</translation>
    </message>
    <message>
        <source>%1 admits subnet %2, which has no %3 endpoint, so Azure refuses that network rule.</source>
        <translation>%1 lässt Subnetz %2 zu, das keinen Endpunkt für %3 hat. Azure lehnt diese Netzwerkregel daher ab.</translation>
    </message>
    <message>
        <source>“%1” is not a service that Netloom knows a subnet can be delegated to.</source>
        <translation>„%1“ ist Netloom nicht als Dienst bekannt, an den ein Subnetz delegiert werden kann.</translation>
    </message>
    <message>
        <source>Azure has no delegation “%1”. Did you mean “%2”?</source>
        <translation>Azure hat keine Delegierung „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1 is delegated to %2 already, and can serve only one service.</source>
        <translation>%1 ist bereits an %2 delegiert und kann nur einem Dienst dienen.</translation>
    </message>
    <message>
        <source>A service endpoint is malformed or a near miss of a known one. A warning for any other unknown name.</source>
        <translation>Ein Dienstendpunkt ist ungültig oder ähnelt stark einem bekannten. Eine Warnung bei jedem anderen unbekannten Namen.</translation>
    </message>
    <message>
        <source>A subnet has both Microsoft.Storage and Microsoft.Storage.Global. A warning for one service twice.</source>
        <translation>Ein Subnetz hat sowohl Microsoft.Storage als auch Microsoft.Storage.Global. Eine Warnung bei einem doppelt genannten Dienst.</translation>
    </message>
    <message>
        <source>An imported storage account or vault admits a subnet that lacks the service&apos;s endpoint.</source>
        <translation>Ein importiertes Speicherkonto oder ein importierter Tresor lässt ein Subnetz zu, dem der Endpunkt des Dienstes fehlt.</translation>
    </message>
    <message>
        <source>A subnet is delegated to an unknown service, or to two.</source>
        <translation>Ein Subnetz ist an einen unbekannten Dienst oder an zwei Dienste delegiert.</translation>
    </message>
    <message>
        <source>Attach to %1</source>
        <translation>Zu %1 zuordnen</translation>
    </message>
    <message>
        <source>Route table %1 is attached to no subnet, so its routes have no effect.</source>
        <translation>Routingtabelle %1 ist keinem Subnetz zugeordnet, daher sind ihre Routen wirkungslos.</translation>
    </message>
    <message>
        <source>Security group %1 is attached to no subnet, so it filters nothing there.</source>
        <translation>Sicherheitsgruppe %1 ist keinem Subnetz zugeordnet und filtert dort daher nichts.</translation>
    </message>
    <message>
        <source>NAT gateway %1 is attached to no subnet, so no traffic leaves through it.</source>
        <translation>NAT-Gateway %1 ist keinem Subnetz zugeordnet und überträgt daher keinen Datenverkehr.</translation>
    </message>
    <message>
        <source>Nothing in the design uses public IP %1.</source>
        <translation>Nichts im Entwurf verwendet die öffentliche IP %1.</translation>
    </message>
    <message>
        <source>Nothing in the design uses public IP prefix %1.</source>
        <translation>Nichts im Entwurf verwendet das öffentliche IP-Präfix %1.</translation>
    </message>
    <message>
        <source>A route table, security group, NAT gateway, public IP or prefix is attached to nothing.</source>
        <translation>Eine Routingtabelle, eine Sicherheitsgruppe, ein NAT-Gateway, eine öffentliche IP oder ein Präfix ist nirgends zugeordnet.</translation>
    </message>
    <message>
        <source>Add a route table that leads to %1</source>
        <translation>Routingtabelle hinzufügen, die zu %1 führt</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, but has no subnet to attach them to. AKS refuses to create it.</source>
        <translation>Cluster %1 nutzt ausgehend eigene Routen, hat aber kein Subnetz, dem sie zugeordnet werden könnten. AKS lehnt das Erstellen ab.</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, so subnet %2 must exist already, with a route table. CAPZ attaches none.</source>
        <translation>Cluster %1 nutzt ausgehend eigene Routen, daher muss Subnetz %2 bereits mit einer Routingtabelle vorhanden sein. CAPZ ordnet keine zu.</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, but subnet %2 has no route table. AKS refuses to put nodes there.</source>
        <translation>Cluster %1 nutzt ausgehend eigene Routen, aber Subnetz %2 hat keine Routingtabelle. AKS platziert dort keine Knoten.</translation>
    </message>
    <message>
        <source>Send 0.0.0.0/0 to %1</source>
        <translation>0.0.0.0/0 an %1 leiten</translation>
    </message>
    <message>
        <source>Route %1 sends 0.0.0.0/0 to %2, but cluster %3 leaves by its own routes, and AKS then takes only an appliance or a gateway.</source>
        <translation>Route %1 leitet 0.0.0.0/0 an %2, aber Cluster %3 nutzt ausgehend eigene Routen, und AKS akzeptiert dann nur eine Appliance oder ein Gateway.</translation>
    </message>
    <message>
        <source>Route table %1 has no route for 0.0.0.0/0. Unless a gateway announces one, the nodes of cluster %2 have no way out.</source>
        <translation>Routingtabelle %1 hat keine Route für 0.0.0.0/0. Sofern kein Gateway eine ankündigt, haben die Knoten von Cluster %2 keinen Weg nach außen.</translation>
    </message>
    <message>
        <source>Route table %1 has no route for 0.0.0.0/0, so AKS refuses cluster %2, which leaves by its own routes.</source>
        <translation>Routingtabelle %1 hat keine Route für 0.0.0.0/0, daher lehnt AKS den Cluster %2 ab, der ausgehend eigene Routen nutzt.</translation>
    </message>
    <message>
        <source>Remove the load balancer&apos;s settings</source>
        <translation>Einstellungen des Load Balancers entfernen</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, so AKS may refuse its settings for an outbound load balancer.</source>
        <translation>Cluster %1 nutzt ausgehend eigene Routen, daher lehnt AKS seine Einstellungen für einen ausgehenden Load Balancer möglicherweise ab.</translation>
    </message>
    <message>
        <source>Cluster %1 leaves by its own routes, so AKS may refuse public IPs on the nodes of pool %2.</source>
        <translation>Cluster %1 nutzt ausgehend eigene Routen, daher lehnt AKS öffentliche IPs an den Knoten von Pool %2 möglicherweise ab.</translation>
    </message>
    <message>
        <source>Turn node public IPs off</source>
        <translation>Öffentliche IPs der Knoten deaktivieren</translation>
    </message>
    <message>
        <source>With userDefinedRouting, a node subnet has no route table, or there is no subnet.</source>
        <translation>Bei userDefinedRouting hat ein Knotensubnetz keine Routingtabelle, oder es gibt kein Subnetz.</translation>
    </message>
    <message>
        <source>With userDefinedRouting, nodes have public IPs or the load balancer has outbound settings.</source>
        <translation>Bei userDefinedRouting haben Knoten öffentliche IPs, oder der Load Balancer hat Einstellungen für ausgehenden Datenverkehr.</translation>
    </message>
    <message>
        <source>“%1” holds a malformed placeholder. Write ${NAME} or ${NAME:=default}.</source>
        <translation>„%1“ enthält einen ungültigen Platzhalter. Schreiben Sie ${NAME} oder ${NAME:=default}.</translation>
    </message>
    <message>
        <source>%1 has no value, so the fields that use it were not checked, starting with “%2” of %3.</source>
        <translation>%1 hat keinen Wert, daher wurden die Felder mit dieser Variablen nicht geprüft, angefangen bei „%2“ von %3.</translation>
    </message>
    <message>
        <source>A text holds a placeholder that clusterctl would refuse.</source>
        <translation>Ein Text enthält einen Platzhalter, den clusterctl ablehnen würde.</translation>
    </message>
    <message>
        <source>An address, port, priority or reference was not checked, because a variable has no value.</source>
        <translation>Eine Adresse, ein Port, eine Priorität oder ein Verweis wurde nicht geprüft, da eine Variable keinen Wert hat.</translation>
    </message>
    <message>
        <source>The waiver of %1 gives no reason, so it has no effect.</source>
        <translation>Die Ausnahme für %1 nennt keine Begründung und ist daher wirkungslos.</translation>
    </message>
    <message>
        <source>There is no rule “%1” to waive.</source>
        <translation>Es gibt keine Regel „%1“, für die eine Ausnahme gelten könnte.</translation>
    </message>
    <message>
        <source>There is no rule “%1” to waive. Did you mean “%2”?</source>
        <translation>Es gibt keine Regel „%1“, für die eine Ausnahme gelten könnte. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Remove the waiver</source>
        <translation>Ausnahme entfernen</translation>
    </message>
    <message>
        <source>A waiver gives no reason, or names no known rule.</source>
        <translation>Eine Ausnahme nennt keine Begründung oder keine bekannte Regel.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A heading: the kind of a resource, and its name.
----------
Joins two sentences.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Subnet %1 is in another network.</source>
        <translation>Subnetz %1 liegt in einem anderen Netzwerk.</translation>
    </message>
    <message>
        <source>No subnet there has that address.</source>
        <translation>Kein Subnetz dort hat diese Adresse.</translation>
    </message>
    <message>
        <source>The design does not show which subnet has that address.</source>
        <translation>Der Entwurf zeigt nicht, welches Subnetz diese Adresse hat.</translation>
    </message>
    <message>
        <source>That address cannot be reached there.</source>
        <translation>Diese Adresse ist dort nicht erreichbar.</translation>
    </message>
    <message>
        <source>The routes of appliance %1 lead back to it, so it goes round in a loop.</source>
        <translation>Die Routen der Appliance %1 führen zu ihr zurück, sodass der Datenverkehr im Kreis läuft.</translation>
    </message>
    <message>
        <source>Appliance %1 is outside the design, and so is what it does.</source>
        <translation>Die Appliance %1 liegt außerhalb des Entwurfs, ebenso ihr Verhalten.</translation>
    </message>
    <message>
        <source>It goes on only if appliance %1 allows it, whose rules are outside the design.</source>
        <translation>Der Datenverkehr kommt nur weiter, wenn die Appliance %1 ihn zulässt, deren Regeln außerhalb des Entwurfs liegen.</translation>
    </message>
    <message>
        <source>Peering %1 does not allow forwarded traffic, so %2 drops it.</source>
        <translation>Peering %1 lässt keinen weitergeleiteten Datenverkehr zu, daher verwirft %2 ihn.</translation>
    </message>
    <message>
        <source>The design does not say whether peering %1 lets forwarded traffic into %2.</source>
        <translation>Der Entwurf gibt nicht an, ob Peering %1 weitergeleiteten Datenverkehr nach %2 zulässt.</translation>
    </message>
    <message>
        <source>Peering %1 lets forwarded traffic into %2.</source>
        <translation>Peering %1 lässt weitergeleiteten Datenverkehr nach %2 zu.</translation>
    </message>
    <message>
        <source>The way out through %1 carries only TCP and UDP.</source>
        <translation>Der Weg nach außen über %1 überträgt nur TCP und UDP.</translation>
    </message>
    <message>
        <source>The NAT gateway that subnet %1 names is not in the design.</source>
        <translation>Das von Subnetz %1 genannte NAT-Gateway fehlt im Entwurf.</translation>
    </message>
    <message>
        <source>It leaves through NAT gateway %1.</source>
        <translation>Der Datenverkehr gelangt über NAT-Gateway %1 nach außen.</translation>
    </message>
    <message>
        <source>NAT gateway %1 has no public IP to leave with.</source>
        <translation>NAT-Gateway %1 hat keine öffentliche IP für ausgehenden Datenverkehr.</translation>
    </message>
    <message>
        <source>It leaves through NAT gateway %1, if that has a public IP. None is drawn.</source>
        <translation>Der Datenverkehr gelangt über NAT-Gateway %1 nach außen, sofern dieses eine öffentliche IP hat. Es ist keine gezeichnet.</translation>
    </message>
    <message>
        <source>The outbound type of cluster %1 is not known.</source>
        <translation>Der ausgehende Typ von Cluster %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>It leaves through the load balancer of cluster %1.</source>
        <translation>Der Datenverkehr gelangt über den Load Balancer von Cluster %1 nach außen.</translation>
    </message>
    <message>
        <source>It leaves through the NAT gateway that AKS makes for cluster %1.</source>
        <translation>Der Datenverkehr gelangt über das NAT-Gateway nach außen, das AKS für Cluster %1 erstellt.</translation>
    </message>
    <message>
        <source>Whether cluster %1 has an outbound load balancer is not known.</source>
        <translation>Ob Cluster %1 einen ausgehenden Load Balancer hat, ist unbekannt.</translation>
    </message>
    <message>
        <source>The control plane of cluster %1 is behind an internal load balancer, and has no way out of its own.</source>
        <translation>Die Steuerungsebene von Cluster %1 liegt hinter einem internen Load Balancer und hat keinen eigenen Weg nach außen.</translation>
    </message>
    <message>
        <source>The design does not show what way out subnet %1 has.</source>
        <translation>Der Entwurf zeigt nicht, welchen Weg nach außen Subnetz %1 hat.</translation>
    </message>
    <message>
        <source>Subnet %1 has no NAT gateway, public IP, outbound load balancer or default outbound access, so it has no public address to leave with.</source>
        <translation>Subnetz %1 hat weder NAT-Gateway noch öffentliche IP, ausgehenden Load Balancer oder ausgehenden Standardzugriff und daher keine öffentliche Absenderadresse.</translation>
    </message>
    <message>
        <source>Subnet %1 has only default outbound access, which Azure promises for no more than TCP and UDP over IPv4.</source>
        <translation>Subnetz %1 hat nur ausgehenden Standardzugriff, den Azure lediglich für TCP und UDP über IPv4 zusagt.</translation>
    </message>
    <message>
        <source>It leaves subnet %1 by default outbound access, with an address that Azure picks and may change.</source>
        <translation>Der Datenverkehr verlässt Subnetz %1 über den ausgehenden Standardzugriff, mit einer Adresse, die Azure wählt und ändern kann.</translation>
    </message>
    <message>
        <source>It leaves with a public IP of %1&apos;s own.</source>
        <translation>Der Datenverkehr gelangt mit einer eigenen öffentlichen IP von %1 nach außen.</translation>
    </message>
    <message>
        <source>It leaves with a public address of appliance %1, which the design does not show.</source>
        <translation>Der Datenverkehr gelangt mit einer öffentlichen Adresse der Appliance %1 nach außen, die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>Nothing leads from the internet to the private addresses of %1.</source>
        <translation>Nichts führt aus dem Internet zu den privaten Adressen von %1.</translation>
    </message>
    <message>
        <source>The API server of cluster %1 is private.</source>
        <translation>Der API-Server von Cluster %1 ist privat.</translation>
    </message>
    <message>
        <source>It gets to the nodes of cluster %1 only if a Kubernetes service opens the port, which the design does not show.</source>
        <translation>Der Datenverkehr erreicht die Knoten von Cluster %1 nur, wenn ein Kubernetes-Dienst den Port öffnet, was der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>A public IP or load balancer admits nothing without a rule that allows it, and subnet %1 has no security group.</source>
        <translation>Eine öffentliche IP oder ein Load Balancer lässt ohne zulassende Regel nichts herein, und Subnetz %1 hat keine Sicherheitsgruppe.</translation>
    </message>
    <message>
        <source>It comes in through the public load balancer of cluster %1.</source>
        <translation>Der Datenverkehr kommt über den öffentlichen Load Balancer von Cluster %1 herein.</translation>
    </message>
    <message>
        <source>It comes in through a public IP of %1.</source>
        <translation>Der Datenverkehr kommt über eine öffentliche IP von %1 herein.</translation>
    </message>
    <message>
        <source>It gets to subnet %1 only through a public IP or load balancer, which the design does not show.</source>
        <translation>Der Datenverkehr erreicht Subnetz %1 nur über eine öffentliche IP oder einen Load Balancer, was der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>“%1” is not the tag of a service, such as Storage.</source>
        <translation>„%1“ ist kein Tag eines Dienstes wie Storage.</translation>
    </message>
    <message>
        <source>There is no service “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keinen Dienst „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1 neither sends nor receives traffic.</source>
        <translation>%1 sendet keinen Datenverkehr und empfängt auch keinen.</translation>
    </message>
    <message>
        <source>“%1” has bits set after its length. Did you mean %2?</source>
        <translation>In „%1“ sind Bits hinter der Präfixlänge gesetzt. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>“%1” is not an end. Write KIND/NAME, pods/CLUSTER, apiServer/CLUSTER, service/TAG, an address, a range or internet.</source>
        <translation>„%1“ ist weder Quelle noch Ziel. Schreiben Sie KIND/NAME, pods/CLUSTER, apiServer/CLUSTER, service/TAG, eine Adresse, einen Bereich oder internet.</translation>
    </message>
    <message>
        <source>“%1” is neither %2 nor %3.</source>
        <translation>„%1“ ist weder %2 noch %3.</translation>
    </message>
    <message>
        <source>%1 must reach %2, but this is blocked: %3. %4</source>
        <translation>%1 muss %2 erreichen, aber dies wird blockiert: %3. %4</translation>
    </message>
    <message>
        <source>%1 must reach %2, which the design cannot prove for this: %3. %4</source>
        <translation>%1 muss %2 erreichen, was der Entwurf hierfür nicht nachweisen kann: %3. %4</translation>
    </message>
    <message>
        <source>%1 reaches %2 only by its address. %3</source>
        <translation>%1 erreicht %2 nur über die Adresse. %3</translation>
    </message>
    <message>
        <source>%1 reaches %2 with %3.</source>
        <translation>%1 erreicht %2 (%3).</translation>
    </message>
    <message>
        <source>%1 cannot reach %2 with %3. %4</source>
        <translation>%1 kann %2 nicht erreichen (%3). %4</translation>
    </message>
    <message>
        <source>%1 must never reach %2, but this passes: %3. %4</source>
        <translation>%1 darf %2 nie erreichen, aber dies kommt an: %3. %4</translation>
    </message>
    <message>
        <source>%1 must never reach %2, but this may pass: %3. %4</source>
        <translation>%1 darf %2 nie erreichen, aber dies kommt vielleicht an: %3. %4</translation>
    </message>
    <message>
        <source>Expectation %1 cannot be checked while a variable in “%2” is unset.</source>
        <translation>Erwartung %1 kann nicht geprüft werden, solange eine Variable in „%2“ nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Expectation %1 cannot be checked. %2</source>
        <translation>Erwartung %1 kann nicht geprüft werden. %2</translation>
    </message>
    <message>
        <source>Default rule %1 of security group %2 lets it into %3.</source>
        <translation>Standardregel %1 der Sicherheitsgruppe %2 lässt den Datenverkehr in %3 hinein.</translation>
    </message>
    <message>
        <source>No rule of security group %2 lets it into %3, so default rule %1 denies it.</source>
        <translation>Keine Regel der Sicherheitsgruppe %2 lässt den Datenverkehr in %3 hinein, daher verweigert ihn die Standardregel %1.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 lets it into %3.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 lässt den Datenverkehr in %3 hinein.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 keeps it out of %3.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 lässt den Datenverkehr nicht in %3 hinein.</translation>
    </message>
    <message>
        <source>Default rule %1 of security group %2 lets it out of %3.</source>
        <translation>Standardregel %1 der Sicherheitsgruppe %2 lässt den Datenverkehr aus %3 hinaus.</translation>
    </message>
    <message>
        <source>No rule of security group %2 lets it out of %3, so default rule %1 denies it.</source>
        <translation>Keine Regel der Sicherheitsgruppe %2 lässt den Datenverkehr aus %3 hinaus, daher verweigert ihn die Standardregel %1.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 lets it out of %3.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 lässt den Datenverkehr aus %3 hinaus.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 keeps it from leaving %3.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 lässt den Datenverkehr nicht aus %3 hinaus.</translation>
    </message>
    <message>
        <source>The rules of security group %1 cut it into too many parts to follow.</source>
        <translation>Die Regeln der Sicherheitsgruppe %1 zerlegen den Datenverkehr in zu viele Teile, um ihn zu verfolgen.</translation>
    </message>
    <message>
        <source>Security group %1 exists already, and may have rules that are not drawn.</source>
        <translation>Sicherheitsgruppe %1 ist bereits vorhanden und kann Regeln haben, die nicht gezeichnet sind.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 may decide, but has a value that is missing, malformed or an unset variable.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 könnte entscheiden, hat aber einen Wert, der fehlt, ungültig oder eine nicht gesetzte Variable ist.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 may decide, depending on the members of an application security group.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 könnte entscheiden, je nach den Mitgliedern einer Anwendungssicherheitsgruppe.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 may decide, but names ports for a protocol that has none.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 könnte entscheiden, nennt aber Ports für ein Protokoll, das keine hat.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 may decide, depending on which addresses Azure counts as %3.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 könnte entscheiden, je nachdem, welche Adressen Azure zu %3 zählt.</translation>
    </message>
    <message>
        <source>The security group that subnet %1 names is not in the design.</source>
        <translation>Die von Subnetz %1 genannte Sicherheitsgruppe fehlt im Entwurf.</translation>
    </message>
    <message>
        <source>Subnet %1 is defined elsewhere, and may have a security group that is not drawn.</source>
        <translation>Subnetz %1 ist anderswo definiert und kann eine Sicherheitsgruppe haben, die nicht gezeichnet ist.</translation>
    </message>
    <message>
        <source>Subnet %1 has no security group to keep it out.</source>
        <translation>Subnetz %1 hat keine Sicherheitsgruppe, die eingehenden Datenverkehr aufhält.</translation>
    </message>
    <message>
        <source>Subnet %1 has no security group to keep it in.</source>
        <translation>Subnetz %1 hat keine Sicherheitsgruppe, die ausgehenden Datenverkehr aufhält.</translation>
    </message>
    <message>
        <source>The private endpoint policies of subnet %1 exempt its endpoints from its security group.</source>
        <translation>Die Richtlinien für private Endpunkte von Subnetz %1 nehmen dessen Endpunkte von der Sicherheitsgruppe aus.</translation>
    </message>
    <message>
        <source>Rule %1 denies it if the private endpoints of subnet %2 obey security groups, which the design does not say.</source>
        <translation>Regel %1 verweigert den Datenverkehr, falls für die privaten Endpunkte von Subnetz %2 Sicherheitsgruppen gelten, was der Entwurf nicht angibt.</translation>
    </message>
    <message>
        <source>The network plugin of cluster %1 carries it, and is outside the design.</source>
        <translation>Das Netzwerk-Plug-In von Cluster %1 überträgt den Datenverkehr und liegt außerhalb des Entwurfs.</translation>
    </message>
    <message>
        <source>It gets to the pods of cluster %1 only by routes that Kubernetes adds, which the design does not show.</source>
        <translation>Der Datenverkehr erreicht die Pods von Cluster %1 nur über Routen, die Kubernetes hinzufügt und der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>The pods of cluster %1 have addresses only within it. Others reach them through a service.</source>
        <translation>Die Adressen der Pods von Cluster %1 gelten nur innerhalb des Clusters. Andere erreichen sie über einen Dienst.</translation>
    </message>
    <message>
        <source>The public API server of cluster %1 admits every address.</source>
        <translation>Der öffentliche API-Server von Cluster %1 lässt jede Adresse zu.</translation>
    </message>
    <message>
        <source>The authorized ranges of cluster %1 admit it.</source>
        <translation>Die autorisierten Bereiche von Cluster %1 lassen den Datenverkehr zu.</translation>
    </message>
    <message>
        <source>The design does not show whether its public address is among the authorized ranges of cluster %1.</source>
        <translation>Der Entwurf zeigt nicht, ob die öffentliche Absenderadresse zu den autorisierten Bereichen von Cluster %1 gehört.</translation>
    </message>
    <message>
        <source>It comes from outside the authorized ranges of cluster %1.</source>
        <translation>Der Datenverkehr kommt von außerhalb der autorisierten Bereiche von Cluster %1.</translation>
    </message>
    <message>
        <source>Private endpoint %1 works only once the owner of its target has approved it.</source>
        <translation>Der private Endpunkt %1 funktioniert erst, wenn der Besitzer seines Ziels ihn genehmigt hat.</translation>
    </message>
    <message>
        <source>It arrives at %1.</source>
        <translation>Der Datenverkehr kommt bei %1 an.</translation>
    </message>
    <message>
        <source>The reply bypasses appliance %1. A firewall that sees only one direction drops the connection, unless it translates the source address.</source>
        <translation>Die Antwort umgeht die Appliance %1. Eine Firewall, die nur eine Richtung sieht, verwirft die Verbindung, sofern sie die Quelladresse nicht übersetzt.</translation>
    </message>
    <message>
        <source>Only the reply crosses appliance %1. A firewall that sees only one direction drops the connection.</source>
        <translation>Nur die Antwort durchläuft die Appliance %1. Eine Firewall, die nur eine Richtung sieht, verwirft die Verbindung.</translation>
    </message>
    <message>
        <source>A private endpoint only answers, and opens no connection.</source>
        <translation>Ein privater Endpunkt antwortet nur und baut keine Verbindung auf.</translation>
    </message>
    <message>
        <source>Neither end is in a subnet of the design.</source>
        <translation>Weder Quelle noch Ziel liegt in einem Subnetz des Entwurfs.</translation>
    </message>
    <message>
        <source>Virtual networks drop GRE and IP-in-IP.</source>
        <translation>Virtuelle Netzwerke verwerfen GRE und IP-in-IP.</translation>
    </message>
    <message>
        <source>The pods of cluster %1 send it with the address of their node.</source>
        <translation>Die Pods von Cluster %1 senden mit der Adresse ihres Knotens.</translation>
    </message>
    <message>
        <source>Virtual networks drop multicast and broadcast.</source>
        <translation>Virtuelle Netzwerke verwerfen Multicast und Broadcast.</translation>
    </message>
    <message>
        <source>The machine&apos;s own host sends it.</source>
        <translation>Der eigene Host der VM sendet den Datenverkehr.</translation>
    </message>
    <message>
        <source>It comes from outside the design, by a way that the design does not show.</source>
        <translation>Der Datenverkehr kommt von außerhalb des Entwurfs, auf einem Weg, den der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>%1 answers only on %2.</source>
        <translation>%1 antwortet nur auf %2.</translation>
    </message>
    <message>
        <source>Whether its name resolves depends on the DNS of the source, which is outside the design.</source>
        <translation>Ob der Name aufgelöst wird, hängt vom DNS der Quelle ab, das außerhalb des Entwurfs liegt.</translation>
    </message>
    <message>
        <source>%1 has DNS servers of its own. The name resolves only if they forward to Azure&apos;s DNS from a network that is linked to its zone.</source>
        <translation>%1 hat eigene DNS-Server. Der Name wird nur aufgelöst, wenn sie aus einem mit seiner Zone verknüpften Netzwerk an Azure DNS weiterleiten.</translation>
    </message>
    <message>
        <source>%1 exists already, and may have DNS servers or zone links that are not drawn.</source>
        <translation>%1 ist bereits vorhanden und kann DNS-Server oder Zonenverknüpfungen haben, die nicht gezeichnet sind.</translation>
    </message>
    <message>
        <source>Its name resolves, as zone %1 is linked to %2.</source>
        <translation>Der Name wird aufgelöst, da Zone %1 mit %2 verknüpft ist.</translation>
    </message>
    <message>
        <source>Its name resolves only if zone %1 has a link to %2 that is not drawn.</source>
        <translation>Der Name wird nur aufgelöst, wenn Zone %1 eine nicht gezeichnete Verknüpfung mit %2 hat.</translation>
    </message>
    <message>
        <source>Its name does not resolve to the private address, as zone %1 is not linked to %2. Peering does not carry zone links.</source>
        <translation>Der Name wird nicht zur privaten Adresse aufgelöst, da Zone %1 nicht mit %2 verknüpft ist. Ein Peering überträgt keine Zonenverknüpfungen.</translation>
    </message>
    <message>
        <source>In Azure&apos;s public cloud its name is in zone %1, and not in %2.</source>
        <translation>In der öffentlichen Azure-Cloud liegt der Name in Zone %1, nicht in %2.</translation>
    </message>
    <message>
        <source>%1 is in no DNS zone of the design. Unless a policy adds it to one, its name resolves to the public address.</source>
        <translation>%1 ist in keiner DNS-Zone des Entwurfs eingetragen. Sofern keine Richtlinie dies nachholt, wird der Name zur öffentlichen Adresse aufgelöst.</translation>
    </message>
    <message>
        <source>Its name resolves, as AKS links the cluster&apos;s zone to %1.</source>
        <translation>Der Name wird aufgelöst, da AKS die Zone des Clusters mit %1 verknüpft.</translation>
    </message>
    <message>
        <source>Its private name does not resolve in %1, as AKS links the cluster&apos;s zone only to the cluster&apos;s own network.</source>
        <translation>Der private Name wird in %1 nicht aufgelöst, da AKS die Zone des Clusters nur mit dessen eigenem Netzwerk verknüpft.</translation>
    </message>
    <message>
        <source>Its name resolves only if the cluster&apos;s zone, which is outside the design, is linked to %1.</source>
        <translation>Der Name wird nur aufgelöst, wenn die Zone des Clusters, die außerhalb des Entwurfs liegt, mit %1 verknüpft ist.</translation>
    </message>
    <message>
        <source>CAPZ may make no zone for cluster %1, so its name is resolved outside the design.</source>
        <translation>CAPZ erstellt für Cluster %1 möglicherweise keine Zone, sodass sein Name außerhalb des Entwurfs aufgelöst wird.</translation>
    </message>
    <message>
        <source>Its name resolves, as CAPZ links the cluster&apos;s zone to %1.</source>
        <translation>Der Name wird aufgelöst, da CAPZ die Zone des Clusters mit %1 verknüpft.</translation>
    </message>
    <message>
        <source>Its name resolves in %1 only if CAPZ makes the peering, as it then links the cluster&apos;s zone too.</source>
        <translation>Der Name wird in %1 nur aufgelöst, wenn CAPZ das Peering erstellt, da es dann auch die Zone des Clusters verknüpft.</translation>
    </message>
    <message>
        <source>Its name does not resolve in %1, as CAPZ links the cluster&apos;s zone only to its own network and its peers.</source>
        <translation>Der Name wird in %1 nicht aufgelöst, da CAPZ die Zone des Clusters nur mit dessen eigenem Netzwerk und dessen Peers verknüpft.</translation>
    </message>
    <message>
        <source>Its name is in public DNS, and resolves to the private address from anywhere.</source>
        <translation>Der Name steht im öffentlichen DNS und wird von überall zur privaten Adresse aufgelöst.</translation>
    </message>
    <message>
        <source>It has neither a private nor a public name.</source>
        <translation>Es gibt weder einen privaten noch einen öffentlichen Namen.</translation>
    </message>
    <message>
        <source>%1 Its public name resolves to the same private address.</source>
        <translation>%1 Der öffentliche Name wird zur selben privaten Adresse aufgelöst.</translation>
    </message>
    <message>
        <source>“%1” is not a protocol. Use tcp, udp, icmp or any.</source>
        <translation>„%1“ ist kein Protokoll. Verwenden Sie tcp, udp, icmp oder any.</translation>
    </message>
    <message>
        <source>“%1” is not a port from 1 to 65535, a range such as 8000-8080, or *.</source>
        <translation>„%1“ ist weder ein Port von 1 bis 65535 noch ein Bereich wie 8000-8080 oder *.</translation>
    </message>
    <message>
        <source>all traffic</source>
        <translation>gesamter Datenverkehr</translation>
    </message>
    <message>
        <source>%1 on every port</source>
        <extracomment>%1 is TCP, UDP or TCP/UDP.</extracomment>
        <translation>%1 auf allen Ports</translation>
    </message>
    <message>
        <source>Route %1 of table %2 drops it.</source>
        <translation>Route %1 der Tabelle %2 verwirft den Datenverkehr.</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to the internet.</source>
        <translation>Route %1 der Tabelle %2 leitet den Datenverkehr ins Internet.</translation>
    </message>
    <message>
        <source>Route %1 of table %2 keeps it in the virtual network.</source>
        <translation>Route %1 der Tabelle %2 hält den Datenverkehr im virtuellen Netzwerk.</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to the virtual network gateway, beyond which the design shows nothing.</source>
        <translation>Route %1 der Tabelle %2 leitet den Datenverkehr an das Gateway des virtuellen Netzwerks, hinter dem der Entwurf nichts zeigt.</translation>
    </message>
    <message>
        <source>The next hop of route %1 of table %2 is in no subnet of the virtual network or of a connected peer, so it is dropped.</source>
        <translation>Der nächste Hop von Route %1 der Tabelle %2 liegt in keinem Subnetz des virtuellen Netzwerks oder eines verbundenen Peers, daher wird der Datenverkehr verworfen.</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to an appliance.</source>
        <translation>Route %1 der Tabelle %2 leitet den Datenverkehr an eine Appliance.</translation>
    </message>
    <message>
        <source>Route %1 of table %2 takes it, but its next hop is not known.</source>
        <translation>Route %1 der Tabelle %2 greift, aber ihr nächster Hop ist unbekannt.</translation>
    </message>
    <message>
        <source>Subnet %1 has no route to it, so the system route for %2 drops it.</source>
        <translation>Subnetz %1 hat keine Route dorthin, daher verwirft die Systemroute für %2 den Datenverkehr.</translation>
    </message>
    <message>
        <source>Peering %1 is not connected, as %2 has no peering back to %3.</source>
        <translation>Peering %1 ist nicht verbunden, da %2 kein Peering zurück zu %3 hat.</translation>
    </message>
    <message>
        <source>%1 is not peered with %2, and peering is not transitive, so the system route for %3 drops it.</source>
        <translation>%1 hat kein Peering mit %2, und Peerings sind nicht transitiv. Daher verwirft die Systemroute für %3 den Datenverkehr.</translation>
    </message>
    <message>
        <source>The system route for %1 keeps it in %2.</source>
        <translation>Die Systemroute für %1 hält den Datenverkehr in %2.</translation>
    </message>
    <message>
        <source>Peering %1 takes it to %2.</source>
        <translation>Peering %1 bringt den Datenverkehr nach %2.</translation>
    </message>
    <message>
        <source>The service endpoint %1 takes it straight to the service, which sees its private address.</source>
        <translation>Der Dienstendpunkt %1 bringt den Datenverkehr direkt zum Dienst, der die private Absenderadresse sieht.</translation>
    </message>
    <message>
        <source>The machine&apos;s host answers at %1, whatever the routes say.</source>
        <translation>Der Host der VM antwortet unter %1, unabhängig von den Routen.</translation>
    </message>
    <message>
        <source>The system route for %1 sends it to the internet.</source>
        <translation>Die Systemroute für %1 leitet den Datenverkehr ins Internet.</translation>
    </message>
    <message>
        <source>Cluster %1 routes its pod range itself.</source>
        <translation>Cluster %1 routet seinen Podbereich selbst.</translation>
    </message>
    <message>
        <source>But route %1 may win for these addresses.</source>
        <translation>Für diese Adressen könnte aber Route %1 Vorrang haben.</translation>
    </message>
    <message>
        <source>But route %1 may win, as the design cannot tell which addresses %2 stands for.</source>
        <translation>Route %1 könnte aber Vorrang haben, da der Entwurf nicht erkennen lässt, für welche Adressen %2 steht.</translation>
    </message>
    <message>
        <source>But route table %1 exists already, and may have routes that are not drawn.</source>
        <translation>Routingtabelle %1 ist aber bereits vorhanden und kann Routen haben, die nicht gezeichnet sind.</translation>
    </message>
    <message>
        <source>But subnet %1 may have a route table that is not in the design.</source>
        <translation>Subnetz %1 kann aber eine Routingtabelle haben, die im Entwurf fehlt.</translation>
    </message>
    <message>
        <source>But a gateway may have learned a better route by BGP, which a design cannot know.</source>
        <translation>Ein Gateway kann aber per BGP eine bessere Route gelernt haben, was ein Entwurf nicht wissen kann.</translation>
    </message>
    <message>
        <source>But the service endpoint %1 wins if the address is one of that service&apos;s.</source>
        <translation>Der Dienstendpunkt %1 hat aber Vorrang, wenn die Adresse zu diesem Dienst gehört.</translation>
    </message>
    <message>
        <source>But peering %1 may take it, as the design does not show all of its other side.</source>
        <translation>Peering %1 könnte aber greifen, da der Entwurf seine Gegenseite nicht vollständig zeigt.</translation>
    </message>
    <message>
        <source>But the network of subnet %1 may have addresses or peerings that the design does not show.</source>
        <translation>Das Netzwerk von Subnetz %1 kann aber Adressen oder Peerings haben, die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>all addresses but %1</source>
        <translation>alle Adressen außer %1</translation>
    </message>
    <message>
        <source>%1 (source ports %2)</source>
        <translation>%1 (Quellports %2)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>%1 is traffic such as &quot;TCP 443&quot;, and %2 is addresses.</extracomment>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>%1 is traffic such as &quot;TCP 443&quot;, and the others are addresses.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 an %3</translation>
    </message>
    <message>
        <source>This part passes: %1.</source>
        <translation>Dieser Teil kommt an: %1.</translation>
    </message>
    <message>
        <source>This part may pass: %1.</source>
        <translation>Dieser Teil kommt vielleicht an: %1.</translation>
    </message>
    <message>
        <source>This part is blocked: %1.</source>
        <translation>Dieser Teil wird blockiert: %1.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <extracomment>The verdict of a trace.</extracomment>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>Erreichbar</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Not all the addresses that %1 could have fare alike, and the design does not say which it has.</source>
        <translation>Das Ergebnis ist nicht für alle möglichen Adressen von %1 gleich, und der Entwurf gibt die tatsächliche nicht an.</translation>
    </message>
    <message>
        <source>The addresses of %1 are not known.</source>
        <translation>Die Adressen von %1 sind unbekannt.</translation>
    </message>
    <message>
        <source>The design does not show in which subnet %1 has this end.</source>
        <translation>Der Entwurf zeigt nicht, in welchem Subnetz diese Seite von %1 liegt.</translation>
    </message>
    <message>
        <source>%1 and %2 have no IP family in common.</source>
        <translation>%1 und %2 haben keine gemeinsame IP-Familie.</translation>
    </message>
    <message>
        <source>This line is not valid %1. Save the file as UTF-8.</source>
        <translation>Diese Zeile ist kein gültiges %1. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>This line has a control character (code %1), so the file is not YAML text in UTF-8.</source>
        <translation>Diese Zeile enthält ein Steuerzeichen (Code %1), daher ist die Datei kein YAML-Text in UTF-8.</translation>
    </message>
    <message>
        <source>A comma or a closing bracket is missing here.</source>
        <translation>Hier fehlt ein Komma oder eine schließende Klammer.</translation>
    </message>
    <message>
        <source>A backslash here starts no valid escape. Double it, or use single quotes.</source>
        <translation>Ein umgekehrter Schrägstrich leitet hier keine gültige Escapesequenz ein. Verdoppeln Sie ihn, oder verwenden Sie einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>This line is not valid YAML (%1).</source>
        <translation>Diese Zeile ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>The variable that starts this line stands for YAML syntax, not for a value. Substitute it first, and open the result.</source>
        <translation>Die Variable am Anfang dieser Zeile steht für YAML-Syntax, nicht für einen Wert. Ersetzen Sie sie zuerst, und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB. Split it into several.</source>
        <translation>Die Datei ist größer als %1 MB. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>This line does not fit with the ones above it. Check its indentation, and look for a missing colon, dash or &quot;---&quot;.</source>
        <translation>Diese Zeile passt nicht zu denen darüber. Prüfen Sie den Einzug, und suchen Sie nach einem fehlenden Doppelpunkt, Strich oder „---“.</translation>
    </message>
    <message>
        <source>A key must be simple text, written as &quot;key: value&quot;. Lists, maps, empty keys and &quot;?&quot; are not supported as keys.</source>
        <translation>Ein Schlüssel muss einfacher Text in der Form „Schlüssel: Wert“ sein. Listen, Maps, leere Schlüssel und „?“ werden als Schlüssel nicht unterstützt.</translation>
    </message>
    <message>
        <source>This is a Helm or Go template, not YAML yet. Render it first, for example with &quot;helm template&quot;, and open the result.</source>
        <translation>Dies ist eine Helm- oder Go-Vorlage und noch kein YAML. Rendern Sie sie zuerst, etwa mit „helm template“, und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>Lists and maps are nested more than %1 levels deep.</source>
        <translation>Listen und Maps sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>This alias names no anchor above it in the same document. If it is text that starts with &quot;*&quot;, put it in quotes.</source>
        <translation>Dieser Alias nennt keinen Anker, der im selben Dokument darüber steht. Ist es Text, der mit „*“ beginnt, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file has more than %1 keys, values and punctuation marks. Split it into several.</source>
        <translation>Die Datei hat mehr als %1 Schlüssel, Werte und Satzzeichen. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>This line is indented with a tab. YAML allows only spaces there.</source>
        <translation>Diese Zeile ist mit einem Tabulator eingerückt. YAML erlaubt dort nur Leerzeichen.</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>Die hier geöffnete Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A list item must start a line. If the dash is text, put it in quotes.</source>
        <translation>Ein Listeneintrag muss am Zeilenanfang stehen. Ist der Strich Text, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This line has a second colon. If it is part of the value, put the value in quotes.</source>
        <translation>Diese Zeile hat einen zweiten Doppelpunkt. Gehört er zum Wert, setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>Das hier geöffnete Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This line has an invisible byte order mark, as left by joining files. Remove it.</source>
        <translation>Diese Zeile enthält eine unsichtbare Byte-Order-Mark, wie sie beim Zusammenfügen von Dateien zurückbleibt. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed here. If it is part of a value, put the value in quotes.</source>
        <translation>„%1“ ist hier nicht erlaubt. Gehört es zu einem Wert, setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The change was not made, because the file could not be read afterwards: %1</source>
        <translation>Die Änderung wurde nicht vorgenommen, da die Datei danach nicht lesbar gewesen wäre: %1</translation>
    </message>
    <message>
        <source>The change was not made, because the file would not have read back as intended.</source>
        <translation>Die Änderung wurde nicht vorgenommen, da die Datei danach nicht den beabsichtigten Inhalt ergeben hätte.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice, on lines %2 and %3. Remove one of them.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor, in den Zeilen %2 und %3. Entfernen Sie einen davon.</translation>
    </message>
    <message>
        <source>This alias is inside the value that it stands for.</source>
        <translation>Dieser Alias steht innerhalb des Wertes, für den er steht.</translation>
    </message>
    <message>
        <source>The aliases in this file stand for more than %1 values.</source>
        <translation>Die Aliase in dieser Datei stehen für mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>This list has an empty place between its commas.</source>
        <translation>Diese Liste hat eine leere Stelle zwischen ihren Kommas.</translation>
    </message>
    <message>
        <source>The merge key &quot;&lt;&lt;&quot; needs a map or a list of maps.</source>
        <translation>Der Merge-Schlüssel „&lt;&lt;“ benötigt eine Map oder eine Liste von Maps.</translation>
    </message>
    <message>
        <source>De&amp;tach</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>Integrate the A&amp;PI Server</source>
        <translation>A&amp;PI-Server integrieren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>T&amp;idy</source>
        <translation>Ano&amp;rdnen</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Ins Fenster einpassen</translation>
    </message>
    <message>
        <source>A picture is svg, png or pdf, and not “%1”.</source>
        <translation>Ein Bild ist svg, png oder pdf, nicht „%1“.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture. Choose a smaller scale.</source>
        <translation>Der Arbeitsspeicher reicht für das Bild nicht aus. Wählen Sie einen kleineren Maßstab.</translation>
    </message>
    <message>
        <source>The picture was scaled down to %1 × %2 pixels. SVG and PDF keep every detail.</source>
        <translation>Das Bild wurde auf %1 × %2 Pixel verkleinert. SVG und PDF behalten alle Details.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Spreadsheets as text (*.csv *.tsv *.txt)</source>
        <translation>Tabellen als Text (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>A designer for the networks under Kubernetes clusters.</source>
        <translation>Ein Entwurfswerkzeug für die Netzwerke unter Kubernetes-Clustern.</translation>
    </message>
    <message>
        <source>Licensed under the Apache License 2.0.</source>
        <translation>Lizenziert unter der Apache License 2.0.</translation>
    </message>
    <message>
        <source>Runs on Qt %1 and yaml-cpp.</source>
        <translation>Basiert auf Qt %1 und yaml-cpp.</translation>
    </message>
    <message>
        <source>Netloom %1</source>
        <translation>Netloom %1</translation>
    </message>
    <message>
        <source>About Netloom</source>
        <translation>Über Netloom</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 akzeptiert</translation>
    </message>
    <message>
        <source>This ClusterClass builds its Azure objects in patches that need rendering, so there is nothing to draw. Open the objects that it gives for one cluster instead.</source>
        <translation>Diese ClusterClass erzeugt ihre Azure-Objekte in Patches, die erst gerendert werden müssen, daher gibt es nichts zu zeichnen. Öffnen Sie stattdessen die Objekte, die sie für einen Cluster ergibt.</translation>
    </message>
    <message>
        <source>This is a fragment, such as a patch. What it lacks may be in other files, and is neither drawn nor reported.</source>
        <translation>Dies ist ein Fragment, etwa ein Patch. Was ihm fehlt, kann in anderen Dateien stehen und wird weder gezeichnet noch gemeldet.</translation>
    </message>
    <message>
        <source>This is a ClusterClass. Its patches may change what is drawn here for each cluster.</source>
        <translation>Dies ist eine ClusterClass. Ihre Patches können das hier Gezeichnete für jeden Cluster ändern.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 – %2 · %3 in all</source>
        <translation>%1 – %2 · %3 insgesamt</translation>
    </message>
    <message>
        <source>%1 – %2 · %3 usable</source>
        <translation>%1 – %2 · %3 nutzbar</translation>
    </message>
    <message>
        <source>Comes to %1</source>
        <translation>Ergibt %1</translation>
    </message>
    <message>
        <source>Pod network</source>
        <translation>Podnetzwerk</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>Load Balancer</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Verschlüsselung</translation>
    </message>
    <message>
        <source>Manual approval</source>
        <translation>Manuelle Genehmigung</translation>
    </message>
    <message>
        <source>Kubernetes object</source>
        <translation>Kubernetes-Objekt</translation>
    </message>
    <message>
        <source>%1 (outside the design)</source>
        <translation>%1 (außerhalb des Entwurfs)</translation>
    </message>
    <message>
        <source>Empty note</source>
        <translation>Leere Notiz</translation>
    </message>
    <message>
        <source>What was copied leads to something that this design does not have.</source>
        <translation>Das Kopierte verweist auf etwas, das in diesem Entwurf fehlt.</translation>
    </message>
    <message>
        <source>“%1” needs something to go in, and the design has none of that kind: %2.</source>
        <extracomment>%2 is a kind of resource, such as “Virtual network”.</extracomment>
        <translation>„%1“ benötigt eine übergeordnete Ressource, und der Entwurf hat keine dieser Art: %2.</translation>
    </message>
    <message>
        <source>Paste “%1”</source>
        <translation>„%1“ einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n resource(s)</source>
        <translation>
            <numerusform>%n Ressource einfügen</numerusform>
            <numerusform>%n Ressourcen einfügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) of kinds that Netloom does not draw were left out.</source>
        <translation>
            <numerusform>%n Objekt einer Art, die Netloom nicht zeichnet, wurde ausgelassen.</numerusform>
            <numerusform>%n Objekte von Arten, die Netloom nicht zeichnet, wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate “%1”</source>
        <translation>„%1“ duplizieren</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n resource(s)</source>
        <translation>
            <numerusform>%n Ressource duplizieren</numerusform>
            <numerusform>%n Ressourcen duplizieren</numerusform>
        </translation>
    </message>
    <message>
        <source>The design leaves no private /%1 free for “%2”.</source>
        <translation>Der Entwurf lässt kein privates /%1 für „%2“ frei.</translation>
    </message>
    <message>
        <source>Line %1 of the clipboard cannot be read: %2</source>
        <translation>Zeile %1 der Zwischenablage kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>The clipboard cannot be read: %1</source>
        <translation>Die Zwischenablage kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Nothing that is selected is described in the design, so there is nothing to copy.</source>
        <translation>Nichts aus der Auswahl ist im Entwurf beschrieben, daher gibt es nichts zu kopieren.</translation>
    </message>
    <message>
        <source>A merge conflict starts here. Resolve it in an editor.</source>
        <translation>Hier beginnt ein Mergekonflikt. Lösen Sie ihn in einem Editor auf.</translation>
    </message>
    <message>
        <source>It has been deleted or moved.</source>
        <translation>Die Datei wurde gelöscht oder verschoben.</translation>
    </message>
    <message>
        <source>The contents went too: %1.</source>
        <translation>Auch der Inhalt wurde gelöscht: %1.</translation>
    </message>
    <message>
        <source>These led nowhere else, and went too: %1.</source>
        <translation>Diese führten sonst nirgendwohin und wurden mit gelöscht: %1.</translation>
    </message>
    <message>
        <source>These lost a reference: %1.</source>
        <translation>Diese haben einen Verweis verloren: %1.</translation>
    </message>
    <message>
        <source>No range of “%1” is known, so neither is its free space.</source>
        <translation>Von „%1“ ist kein Bereich bekannt, daher auch nicht der freie Platz.</translation>
    </message>
    <message>
        <source>“%1” already has its %2.</source>
        <translation>„%1“ hat bereits ein %2.</translation>
    </message>
    <message>
        <source>“%1” has no free /%2 to take the place of %3. Add a range to its address space.</source>
        <translation>„%1“ hat kein freies /%2 als Ersatz für %3. Erweitern Sie den Adressraum um einen Bereich.</translation>
    </message>
    <message>
        <source>“%1” has a “%2” already, so this one is now “%3”.</source>
        <translation>„%1“ hat bereits ein „%2“, daher heißt dieses jetzt „%3“.</translation>
    </message>
    <message>
        <source>Move “%1” to “%2” as %3</source>
        <extracomment>%3 is an address range.</extracomment>
        <translation>„%1“ als %3 nach „%2“ verschieben</translation>
    </message>
    <message>
        <source>Cluster “%1” no longer has an outbound load balancer.</source>
        <translation>Cluster „%1“ hat keinen ausgehenden Load Balancer mehr.</translation>
    </message>
    <message>
        <source>A newer Netloom has saved these edits.</source>
        <translation>Diese Änderungen wurden von einer neueren Netloom-Version gespeichert.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>%n address(es) and range(s) moved along with “%1”.</source>
        <translation>
            <numerusform>%n Adresse bzw. Bereich wurde mit „%1“ verschoben.</numerusform>
            <numerusform>%n Adressen und Bereiche wurden mit „%1“ verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>„%1“ umbenennen</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Its parts go different ways. This is the way of %1:</source>
        <translation>Die Teile nehmen verschiedene Wege. Dies ist der Weg von %1:</translation>
    </message>
    <message>
        <source>Bastion %1 cannot reach the machines in subnet %2 on TCP 22. %3</source>
        <translation>Bastion %1 kann die VMs im Subnetz %2 nicht über TCP 22 erreichen. %3</translation>
    </message>
    <message>
        <source>A rule or a route keeps a bastion from the machines of a cluster in its vnet or a peer, on TCP 22.</source>
        <translation>Eine Regel oder Route hindert eine Bastion daran, die VMs eines Clusters in ihrem VNet oder einem Peer über TCP 22 zu erreichen.</translation>
    </message>
    <message>
        <source>A deny rule or a None route stops traffic among nodes, pods, the API server and DNS servers. A warning for other obstacles and for an appliance that sees only one direction. A note if it only closes ports that Kubernetes itself does not use.</source>
        <translation>Eine Verweigerungsregel oder eine None-Route blockiert Datenverkehr zwischen Knoten, Pods, API-Server und DNS-Servern. Eine Warnung bei anderen Hindernissen und bei einer Appliance, die nur eine Richtung sieht. Ein Hinweis, wenn nur Ports geschlossen sind, die Kubernetes selbst nicht nutzt.</translation>
    </message>
    <message>
        <source>A deny rule, a route or a peering stops a kubeadm cluster&apos;s traffic to its API server, etcd or kubelets, or the load balancer&apos;s probes. A note for the ports of network plugins.</source>
        <translation>Eine Verweigerungsregel, eine Route oder ein Peering blockiert den Datenverkehr eines kubeadm-Clusters zu API-Server, etcd oder Kubelets oder die Integritätstests des Load Balancers. Ein Hinweis bei den Ports von Netzwerk-Plug-Ins.</translation>
    </message>
    <message>
        <source>Remove the expectation</source>
        <translation>Erwartung entfernen</translation>
    </message>
    <message>
        <source>Some of the traffic that must arrive is blocked, or some that must never arrive passes.</source>
        <translation>Datenverkehr, der ankommen muss, wird teilweise blockiert, oder solcher, der nie ankommen darf, kommt teilweise an.</translation>
    </message>
    <message>
        <source>The design cannot prove an expectation, or the name of the end that it must reach does not resolve.</source>
        <translation>Der Entwurf kann eine Erwartung nicht nachweisen, oder der Name des zu erreichenden Ziels wird nicht aufgelöst.</translation>
    </message>
    <message>
        <source>An expectation names an end that is not in the design, or ports that cannot be read.</source>
        <translation>Eine Erwartung nennt eine Quelle oder ein Ziel außerhalb des Entwurfs oder unlesbare Ports.</translation>
    </message>
    <message>
        <source>Traffic that cluster %1 needs does not get through: %2. %3</source>
        <translation>Datenverkehr, den Cluster %1 benötigt, kommt nicht an: %2. %3</translation>
    </message>
    <message>
        <source>Route %1 sends only one direction of traffic that cluster %2 needs through an appliance: %3. %4</source>
        <translation>Route %1 leitet nur eine Richtung des von Cluster %2 benötigten Datenverkehrs über eine Appliance: %3. %4</translation>
    </message>
    <message>
        <source>What the nodes of cluster %1 send to the internet on TCP 443 does not get past their appliance. %2</source>
        <translation>Was die Knoten von Cluster %1 über TCP 443 ins Internet senden, kommt nicht an ihrer Appliance vorbei. %2</translation>
    </message>
    <message>
        <source>A security rule or a None route stops nodes from reaching the internet on TCP 443. A warning for an obstacle in the subnet of their appliance.</source>
        <translation>Eine Sicherheitsregel oder eine None-Route hindert Knoten daran, das Internet über TCP 443 zu erreichen. Eine Warnung bei einem Hindernis im Subnetz ihrer Appliance.</translation>
    </message>
    <message>
        <source>Peer %1 back to %2</source>
        <translation>Peering von %1 zurück zu %2 hinzufügen</translation>
    </message>
    <message>
        <source>Allow it in security group %1</source>
        <translation>In Sicherheitsgruppe %1 zulassen</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
    <message>
        <source>It arrives on the internet.</source>
        <translation>Der Datenverkehr kommt im Internet an.</translation>
    </message>
    <message>
        <source>It arrives at the API server of cluster %1.</source>
        <translation>Der Datenverkehr kommt beim API-Server von Cluster %1 an.</translation>
    </message>
    <message>
        <source>A private endpoint has a route of its own, which takes it to %1.</source>
        <translation>Ein privater Endpunkt hat eine eigene Route, die den Datenverkehr zu %1 bringt.</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>in „%1“</translation>
    </message>
    <message>
        <source>exists already</source>
        <translation>bereits vorhanden</translation>
    </message>
    <message>
        <source>added by default</source>
        <translation>standardmäßig hinzugefügt</translation>
    </message>
    <message>
        <source>Move to &amp;Group</source>
        <translation>In &amp;Gruppe verschieben</translation>
    </message>
    <message>
        <source>Peer &amp;With</source>
        <translation>P&amp;eering mit</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>&amp;Verschieben nach</translation>
    </message>
    <message>
        <source>Attac&amp;h To</source>
        <translation>&amp;Zuordnen zu</translation>
    </message>
    <message>
        <source>Change the Te&amp;xt</source>
        <translation>Te&amp;xt ändern</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Change the &amp;Ranges</source>
        <translation>Bereiche ä&amp;ndern</translation>
    </message>
    <message>
        <source>De&amp;tach From</source>
        <translation>&amp;Trennen von</translation>
    </message>
    <message>
        <source>C&amp;ut</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Pa&amp;ste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>E&amp;xpand</source>
        <translation>&amp;Aufklappen</translation>
    </message>
    <message>
        <source>C&amp;ollapse</source>
        <translation>Zukl&amp;appen</translation>
    </message>
    <message>
        <source>Se&amp;lect All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Drag the handle to another network to peer the two.</source>
        <translation>Ziehen Sie den Griff für ein Peering auf ein anderes Netzwerk.</translation>
    </message>
    <message>
        <source>Cannot write in the folder.</source>
        <translation>In den Ordner kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Your edits are recovered, and yet to be saved.</source>
        <translation>Ihre Änderungen sind wiederhergestellt, aber noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 has changed or gone since these edits, so they are in a design of their own. Save it under a new name.</source>
        <translation>%1 wurde seit diesen Änderungen geändert oder entfernt, daher liegen sie in einem eigenen Entwurf. Speichern Sie ihn unter einem neuen Namen.</translation>
    </message>
    <message>
        <source>Netloom did not close properly, and kept the unsaved edits to:</source>
        <translation>Netloom wurde nicht ordnungsgemäß beendet und hat ungespeicherte Änderungen an Folgendem aufbewahrt:</translation>
    </message>
    <message>
        <source>If you cancel, they are offered again at the next start.</source>
        <translation>Wenn Sie abbrechen, werden sie beim nächsten Start erneut angeboten.</translation>
    </message>
    <message>
        <source>Recover your unsaved edits?</source>
        <translation>Ungespeicherte Änderungen wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>An autosave is damaged. What is left of it is in %1.</source>
        <translation>Eine automatische Sicherung ist beschädigt. Was davon übrig ist, liegt in %1.</translation>
    </message>
    <message>
        <source>Your unsaved edits cannot be recovered.</source>
        <translation>Ihre ungespeicherten Änderungen können nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>--fail-on takes any of %1, and not “%2”.</source>
        <translation>--fail-on nimmt beliebige Werte aus %1 an, nicht aber „%2“.</translation>
    </message>
    <message>
        <source>Name two sides, OLD and NEW: each a design file, a manifest file or a folder.</source>
        <translation>Geben Sie zwei Seiten an, OLD und NEW: jeweils eine Entwurfsdatei, eine Manifestdatei oder einen Ordner.</translation>
    </message>
    <message>
        <source>Only one side can be standard input.</source>
        <translation>Nur eine Seite kann die Standardeingabe sein.</translation>
    </message>
    <message>
        <source>The change fails --fail-on %1.</source>
        <translation>Die Änderung scheitert an --fail-on %1.</translation>
    </message>
    <message>
        <source>Says what a change does to resources, flows, addresses and findings.</source>
        <translation>Beschreibt, wie sich eine Änderung auf Ressourcen, Datenflüsse, Adressen und Befunde auswirkt.</translation>
    </message>
    <message>
        <source>Exits with 1 if the change has any of these, between commas: %1.</source>
        <translation>Endet mit 1, wenn die Änderung etwas hiervon enthält (durch Kommas getrennt): %1.</translation>
    </message>
    <message>
        <source>The destination is new.</source>
        <translation>Das Ziel ist neu.</translation>
    </message>
    <message>
        <source>The destination is removed.</source>
        <translation>Das Ziel wird entfernt.</translation>
    </message>
    <message>
        <source>The source is new.</source>
        <translation>Die Quelle ist neu.</translation>
    </message>
    <message>
        <source>The source is removed.</source>
        <translation>Die Quelle wird entfernt.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 now wins.</source>
        <translation>Jetzt entscheidet Regel %1 der Sicherheitsgruppe %2.</translation>
    </message>
    <message>
        <source>Default rule %1 of security group %2 now wins.</source>
        <translation>Jetzt entscheidet die Standardregel %1 der Sicherheitsgruppe %2.</translation>
    </message>
    <message>
        <source>On the way back: %1</source>
        <translation>Auf dem Rückweg: %1</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>CAPZ refuses to change %1 once %2 has been created.</source>
        <extracomment>%1 is the key of a field, and %2 a cluster.</extracomment>
        <translation>CAPZ lehnt eine Änderung von %1 ab, sobald %2 erstellt wurde.</translation>
    </message>
    <message>
        <source>CAPZ refuses to take the bastion out of %1.</source>
        <translation>CAPZ lehnt es ab, die Bastion aus %1 zu entfernen.</translation>
    </message>
    <message>
        <source>Its machines are deleted, and its workloads are lost.</source>
        <translation>Die VMs werden gelöscht, und die Workloads gehen verloren.</translation>
    </message>
    <message>
        <source>Azure may refuse to grow a subnet while %1 is in it.</source>
        <translation>Azure kann das Vergrößern eines Subnetzes ablehnen, solange sich %1 darin befindet.</translation>
    </message>
    <message>
        <source>The subnet must be empty for this, and %1 is in it.</source>
        <translation>Das Subnetz muss dafür leer sein, enthält aber %1.</translation>
    </message>
    <message>
        <source>A cluster cannot go back from a managed NAT gateway to a load balancer.</source>
        <translation>Ein Cluster kann nicht von einem verwalteten NAT-Gateway zu einem Load Balancer zurückkehren.</translation>
    </message>
    <message>
        <source>The objects of the old API are deleted, and the cluster with them.</source>
        <translation>Die Objekte der alten API werden gelöscht und mit ihnen der Cluster.</translation>
    </message>
    <message>
        <source>Its machines are replaced in turn.</source>
        <translation>Die VMs werden nacheinander ersetzt.</translation>
    </message>
    <message>
        <source>The design now manages it.</source>
        <translation>Der Entwurf verwaltet die Ressource jetzt.</translation>
    </message>
    <message>
        <source>The design no longer manages it.</source>
        <translation>Der Entwurf verwaltet die Ressource nicht mehr.</translation>
    </message>
    <message>
        <source>A Kubernetes object cannot be renamed: the old one is deleted, and its resource with it.</source>
        <translation>Ein Kubernetes-Objekt lässt sich nicht umbenennen: Das alte wird gelöscht und mit ihm seine Ressource.</translation>
    </message>
    <message numerus="yes">
        <source>%n more field(s)</source>
        <translation>
            <numerusform>%n weiteres Feld</numerusform>
            <numerusform>%n weitere Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more left out. `netloom diff` lists all in its text and JSON forms.</source>
        <translation>
            <numerusform>%n weiterer Eintrag ausgelassen. `netloom diff` listet im Text- und im JSON-Format alle auf.</numerusform>
            <numerusform>%n weitere Einträge ausgelassen. `netloom diff` listet im Text- und im JSON-Format alle auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Network review: %1</source>
        <translation>Netzwerk-Review: %1</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>Neue Befunde</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Datenflüsse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Datenverkehr</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Address headroom</source>
        <translation>Adressreserve</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Resolved findings</source>
        <translation>Behobene Befunde</translation>
    </message>
    <message>
        <source>not deployed</source>
        <translation>nicht bereitgestellt</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>direkt änderbar</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>nicht bewertet</translation>
    </message>
    <message>
        <source>disruptive</source>
        <translation>mit Unterbrechung</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>unumkehrbar</translation>
    </message>
    <message>
        <source>replacing</source>
        <translation>mit Ersetzung</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Blocked, was unknown</source>
        <translation>Blockiert, zuvor unbekannt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Reachable, was unknown</source>
        <translation>Erreichbar, zuvor unbekannt</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>Hinzugekommen</translation>
    </message>
    <message>
        <source>Unknown, was reachable</source>
        <translation>Unbekannt, zuvor erreichbar</translation>
    </message>
    <message>
        <source>Unknown, was blocked</source>
        <translation>Unbekannt, zuvor blockiert</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Keine Änderung.</translation>
    </message>
    <message numerus="yes">
        <source>This change brings %n new error(s).</source>
        <translation>
            <numerusform>Diese Änderung bringt %n neuen Fehler mit sich.</numerusform>
            <numerusform>Diese Änderung bringt %n neue Fehler mit sich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) must be replaced.</source>
        <translation>
            <numerusform>%n Ressource muss ersetzt werden.</numerusform>
            <numerusform>%n Ressourcen müssen ersetzt werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) cannot be undone.</source>
        <translation>
            <numerusform>%n Änderung lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%n Änderungen lassen sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) may interrupt traffic or workloads.</source>
        <translation>
            <numerusform>%n Änderung kann Datenverkehr oder Workloads unterbrechen.</numerusform>
            <numerusform>%n Änderungen können Datenverkehr oder Workloads unterbrechen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flows are lost.</source>
        <translation>Datenflüsse entfallen.</translation>
    </message>
    <message>
        <source>Some flows can no longer be decided.</source>
        <translation>Einige Datenflüsse lassen sich nicht mehr beurteilen.</translation>
    </message>
    <message>
        <source>Flows are gained.</source>
        <translation>Datenflüsse kommen hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Netloom cannot judge the change to %n object(s).</source>
        <translation>
            <numerusform>Netloom kann die Änderung an %n Objekt nicht bewerten.</numerusform>
            <numerusform>Netloom kann die Änderung an %n Objekten nicht bewerten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No disruption and no new error was found.</source>
        <translation>Es wurden weder Unterbrechungen noch neue Fehler gefunden.</translation>
    </message>
    <message>
        <source>Resources: %1 added, %2 changed, %3 removed. Findings: %4 new, %5 resolved.</source>
        <translation>Ressourcen: %1 hinzugefügt, %2 geändert, %3 entfernt. Befunde: %4 neu, %5 behoben.</translation>
    </message>
    <message>
        <source>each other</source>
        <extracomment>Stands alone in the &quot;To&quot; column of a table, after several subnets in the &quot;From&quot; column.</extracomment>
        <translation>den jeweils anderen</translation>
    </message>
    <message>
        <source>the others of %1</source>
        <translation>den übrigen von %1</translation>
    </message>
    <message>
        <source>%1 short of %2</source>
        <translation>%1 zu wenig für %2</translation>
    </message>
    <message>
        <source>%1 of %2 spare</source>
        <translation>%1 von %2 übrig</translation>
    </message>
    <message>
        <source>Design report</source>
        <translation>Entwurfsbericht</translation>
    </message>
    <message>
        <source>The addresses, every resource, the expectations and the findings, for a wiki or a review.</source>
        <translation>Die Adressen, alle Ressourcen, die Erwartungen und die Befunde, für ein Wiki oder ein Review.</translation>
    </message>
    <message>
        <source>Override for %1</source>
        <extracomment>%1 is the role of a security group, such as &quot;node&quot;.</extracomment>
        <translation>Ersatzgruppe für %1</translation>
    </message>
    <message>
        <source>Whether its load balancer has public addresses or private ones.</source>
        <translation>Ob sein Load Balancer öffentliche oder private Adressen hat.</translation>
    </message>
    <message>
        <source>Load balancer type</source>
        <translation>Load-Balancer-Typ</translation>
    </message>
    <message>
        <source>CAPA&apos;s default is classic, which it warns of. Its own templates use nlb.</source>
        <translation>Der Standard von CAPA ist classic, wovor es selbst warnt. Seine eigenen Vorlagen verwenden nlb.</translation>
    </message>
    <message>
        <source>Load balancer name</source>
        <translation>Load-Balancer-Name</translation>
    </message>
    <message>
        <source>At most 32 characters. If empty, CAPA chooses.</source>
        <translation>Höchstens 32 Zeichen. Wenn leer, wählt CAPA den Namen.</translation>
    </message>
    <message>
        <source>Load balancer subnets</source>
        <translation>Load-Balancer-Subnetze</translation>
    </message>
    <message>
        <source>Existing subnets for it. If empty, one of the cluster&apos;s in each zone.</source>
        <translation>Vorhandene Subnetze für ihn. Wenn leer, in jeder Zone eines des Clusters.</translation>
    </message>
    <message>
        <source>Preserve client addresses</source>
        <translation>Clientadressen beibehalten</translation>
    </message>
    <message>
        <source>The control plane then sees who calls, and is opened to every address.</source>
        <translation>Die Steuerungsebene sieht dann, wer sie aufruft, und wird für alle Adressen geöffnet.</translation>
    </message>
    <message>
        <source>The port of the load balancer. The machines behind it listen on 6443.</source>
        <translation>Der Port des Load Balancers. Die VMs dahinter lauschen auf 6443.</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>Subnetze</translation>
    </message>
    <message>
        <source>Those of an existing VPC that the cluster uses. If empty, all that are drawn.</source>
        <translation>Die Subnetze einer vorhandenen VPC, die der Cluster verwendet. Wenn leer, alle gezeichneten.</translation>
    </message>
    <message>
        <source>Node port sources</source>
        <translation>Quellen für Knotenports</translation>
    </message>
    <message>
        <source>Who may reach TCP 30000 to 32767 on the nodes. If empty, anyone.</source>
        <translation>Wer TCP 30000 bis 32767 auf den Knoten erreichen darf. Wenn leer, jeder.</translation>
    </message>
    <message>
        <source>Calico&apos;s rules</source>
        <translation>Regeln für Calico</translation>
    </message>
    <message>
        <source>A cluster with no CNI rule gets those for BGP and IP-in-IP.</source>
        <translation>Ein Cluster ohne CNI-Regel erhält die Regeln für BGP und IP-in-IP.</translation>
    </message>
    <message>
        <source>Zones for default subnets</source>
        <translation>Zonen für Standardsubnetze</translation>
    </message>
    <message>
        <source>With no subnet drawn, CAPA makes a public and a private one in this many zones.</source>
        <translation>Ist kein Subnetz gezeichnet, erstellt CAPA in so vielen Zonen je ein öffentliches und ein privates.</translation>
    </message>
    <message>
        <source>Choice of zones</source>
        <translation>Auswahl der Zonen</translation>
    </message>
    <message>
        <source>How CAPA picks those zones.</source>
        <translation>Wie CAPA diese Zonen auswählt.</translation>
    </message>
    <message>
        <source>Larger default subnets</source>
        <translation>Größere Standardsubnetze</translation>
    </message>
    <message>
        <source>Whether the private or the public ones get most of the VPC.</source>
        <translation>Ob die privaten oder die öffentlichen den Großteil der VPC erhalten.</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instance-Typ</translation>
    </message>
    <message>
        <source>AWS cluster</source>
        <translation>AWS-Cluster</translation>
    </message>
    <message>
        <source>A Kubernetes cluster that Cluster API builds on AWS.</source>
        <translation>Ein Kubernetes-Cluster, den Cluster API auf AWS erstellt.</translation>
    </message>
    <message>
        <source>VPC</source>
        <translation>VPC</translation>
    </message>
    <message>
        <source>CAPA creates it unless it exists already. With none, CAPA adds one.</source>
        <translation>CAPA erstellt sie, sofern sie nicht vorhanden ist. Ohne Angabe fügt CAPA eine hinzu.</translation>
    </message>
    <message>
        <source>Your own machines with kubeadm, or Amazon&apos;s EKS.</source>
        <translation>Eigene VMs mit kubeadm oder Amazon EKS.</translation>
    </message>
    <message>
        <source>SSH key name</source>
        <translation>Name des SSH-Schlüssels</translation>
    </message>
    <message>
        <source>The name of an EC2 key pair. If empty, a template asks.</source>
        <translation>Der Name eines EC2-Schlüsselpaars. Wenn leer, fragt eine Vorlage danach.</translation>
    </message>
    <message>
        <source>A group that replaces CAPA&apos;s own for this role. Only in an existing VPC.</source>
        <translation>Eine Gruppe, die die von CAPA für diese Rolle ersetzt. Nur in einer vorhandenen VPC.</translation>
    </message>
    <message>
        <source>Replaces the cluster&apos;s group for this role. Machines in another VPC need one from there.</source>
        <translation>Ersetzt die Gruppe des Clusters für diese Rolle. VMs in einer anderen VPC brauchen eine von dort.</translation>
    </message>
    <message>
        <source>EC2 machine group</source>
        <translation>EC2-VM-Gruppe</translation>
    </message>
    <message>
        <source>Identical machines of an AWS cluster. Their subnet decides which VPC they are in.</source>
        <translation>Gleichartige VMs eines AWS-Clusters. Ihr Subnetz bestimmt, in welcher VPC sie liegen.</translation>
    </message>
    <message>
        <source>In the cluster&apos;s VPC or in another. If empty, a private one of the cluster.</source>
        <translation>In der VPC des Clusters oder in einer anderen. Wenn leer, ein privates des Clusters.</translation>
    </message>
    <message>
        <source>How many to run.</source>
        <translation>Wie viele ausgeführt werden.</translation>
    </message>
    <message>
        <source>Such as m6i.large. If empty, a template asks.</source>
        <translation>Etwa m6i.large. Wenn leer, fragt eine Vorlage danach.</translation>
    </message>
    <message>
        <source>Additional security groups</source>
        <translation>Zusätzliche Sicherheitsgruppen</translation>
    </message>
    <message>
        <source>Added to the groups of the roles. They never replace one.</source>
        <translation>Kommen zu den Gruppen der Rollen hinzu und ersetzen nie eine davon.</translation>
    </message>
    <message>
        <source>Whether these are workers or the control plane.</source>
        <translation>Ob dies Worker sind oder die Steuerungsebene.</translation>
    </message>
    <message>
        <source>Subnet filters</source>
        <translation>Subnetzfilter</translation>
    </message>
    <message>
        <source>Finds the subnet by EC2&apos;s filters, such as vpc-id or tag:Name. Commas part the values of one.</source>
        <translation>Findet das Subnetz über EC2-Filter wie vpc-id oder tag:Name. Kommas trennen die Werte eines Filters.</translation>
    </message>
    <message>
        <source>The failure domain. CAPA takes only subnets in this zone.</source>
        <translation>Die Fehlerdomäne. CAPA verwendet nur Subnetze in dieser Zone.</translation>
    </message>
    <message>
        <source>Only in a public subnet of the cluster&apos;s own VPC.</source>
        <translation>Nur in einem öffentlichen Subnetz der eigenen VPC des Clusters.</translation>
    </message>
    <message>
        <source>Instance profile</source>
        <translation>Instance-Profil</translation>
    </message>
    <message>
        <source>If empty, a template names the one that clusterawsadm creates for the role.</source>
        <translation>Wenn leer, nennt eine Vorlage das Profil, das clusterawsadm für die Rolle erstellt.</translation>
    </message>
    <message>
        <source>Bastion host</source>
        <translation>Bastion-Host</translation>
    </message>
    <message>
        <source>An instance in the cluster&apos;s first public subnet, for SSH to its machines.</source>
        <translation>Eine Instance im ersten öffentlichen Subnetz des Clusters, für SSH zu seinen VMs.</translation>
    </message>
    <message>
        <source>Allowed ranges</source>
        <translation>Zulässige Bereiche</translation>
    </message>
    <message>
        <source>Who may connect to it. If empty, anyone.</source>
        <translation>Wer sich damit verbinden darf. Wenn leer, jeder.</translation>
    </message>
    <message>
        <source>No inbound rules</source>
        <translation>Keine eingehenden Regeln</translation>
    </message>
    <message>
        <source>Opens no port, for use through Session Manager.</source>
        <translation>Öffnet keinen Port, für den Zugriff über Session Manager.</translation>
    </message>
    <message>
        <source>If empty, t3.micro.</source>
        <translation>Wenn leer, t3.micro.</translation>
    </message>
    <message>
        <source>CNI rule</source>
        <translation>CNI-Regel</translation>
    </message>
    <message>
        <source>Traffic that the pod network needs among all of a cluster&apos;s machines.</source>
        <translation>Datenverkehr, den das Podnetzwerk zwischen allen VMs eines Clusters braucht.</translation>
    </message>
    <message>
        <source>Id in AWS</source>
        <translation>ID in AWS</translation>
    </message>
    <message>
        <source>Needed for what CAPA does not create. If empty, a template asks.</source>
        <translation>Nötig für alles, was CAPA nicht erstellt. Wenn leer, fragt eine Vorlage danach.</translation>
    </message>
    <message>
        <source>The name of the Kubernetes object, if not the usual one.</source>
        <translation>Der Name des Kubernetes-Objekts, falls nicht der übliche.</translation>
    </message>
    <message>
        <source>-1 is every protocol, 4 is IP-in-IP, 50 is ESP and 58 is ICMPv6.</source>
        <translation>-1 steht für alle Protokolle, 4 für IP-in-IP, 50 für ESP und 58 für ICMPv6.</translation>
    </message>
    <message>
        <source>First port</source>
        <translation>Erster Port</translation>
    </message>
    <message>
        <source>Needed for TCP and UDP. For ICMP it is the type, and -1 is every type.</source>
        <translation>Nötig für TCP und UDP. Bei ICMP ist dies der Typ, und -1 steht für alle Typen.</translation>
    </message>
    <message>
        <source>Last port</source>
        <translation>Letzter Port</translation>
    </message>
    <message>
        <source>If empty, the same as the first.</source>
        <translation>Wenn leer, derselbe wie der erste.</translation>
    </message>
    <message>
        <source>What the rule is for. If empty, its name says so.</source>
        <translation>Wozu die Regel dient. Wenn leer, gilt ihr Name als Beschreibung.</translation>
    </message>
    <message>
        <source>Availability zone</source>
        <translation>Availability Zone</translation>
    </message>
    <message>
        <source>AWS environment</source>
        <translation>AWS-Umgebung</translation>
    </message>
    <message>
        <source>What one AWS account has in one region.</source>
        <translation>Was ein AWS-Konto in einer Region hat.</translation>
    </message>
    <message>
        <source>The AWS region of all that it holds.</source>
        <translation>Die AWS-Region von allem, was sie enthält.</translation>
    </message>
    <message>
        <source>A private address space in AWS. CAPA creates a cluster&apos;s own, unless that exists.</source>
        <translation>Ein privater Adressraum in AWS. CAPA erstellt die VPC eines Clusters, sofern sie nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>The primary IPv4 block, then secondary blocks, each from /16 to /28, and any IPv6 block of your own.</source>
        <translation>Der primäre IPv4-Block, dann sekundäre Blöcke, jeweils von /16 bis /28, und gegebenenfalls ein eigener IPv6-Block.</translation>
    </message>
    <message>
        <source>IPv6</source>
        <translation>IPv6</translation>
    </message>
    <message>
        <source>Without an IPv6 block of your own, Amazon assigns a /56.</source>
        <translation>Ohne eigenen IPv6-Block weist Amazon ein /56 zu.</translation>
    </message>
    <message>
        <source>IPAM pool id</source>
        <translation>ID des IPAM-Pools</translation>
    </message>
    <message>
        <source>The pool that assigns the primary block. All blocks listed are then secondary.</source>
        <translation>Der Pool, der den primären Block zuweist. Alle aufgeführten Blöcke sind dann sekundär.</translation>
    </message>
    <message>
        <source>IPAM pool name</source>
        <translation>Name des IPAM-Pools</translation>
    </message>
    <message>
        <source>Names that pool instead of its id.</source>
        <translation>Benennt diesen Pool anstelle seiner ID.</translation>
    </message>
    <message>
        <source>VPC subnet</source>
        <translation>VPC-Subnetz</translation>
    </message>
    <message>
        <source>A public or private block of a VPC, in one availability zone.</source>
        <translation>Ein öffentlicher oder privater Block einer VPC in einer Availability Zone.</translation>
    </message>
    <message>
        <source>One IPv4 range from /16 to /28, and a /64 for IPv6. AWS keeps five addresses.</source>
        <translation>Ein IPv4-Bereich von /16 bis /28 und ein /64 für IPv6. AWS reserviert fünf Adressen.</translation>
    </message>
    <message>
        <source>Such as eu-west-1a. Its letter alone follows the environment&apos;s region.</source>
        <translation>Etwa eu-west-1a. Der Buchstabe allein folgt der Region der Umgebung.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Öffentlich</translation>
    </message>
    <message>
        <source>Its default route leads to an internet gateway, and not to a NAT gateway.</source>
        <translation>Seine Standardroute führt zu einem Internet-Gateway und nicht zu einem NAT-Gateway.</translation>
    </message>
    <message>
        <source>CAPA makes one for each subnet that it creates. Others use the VPC&apos;s main table.</source>
        <translation>CAPA legt für jedes von ihm erstellte Subnetz eine an. Andere verwenden die Haupttabelle der VPC.</translation>
    </message>
    <message>
        <source>Without an IPv6 range of its own, it gets a /64 of the VPC&apos;s block.</source>
        <translation>Ohne eigenen IPv6-Bereich erhält es ein /64 aus dem Block der VPC.</translation>
    </message>
    <message>
        <source>Zone type</source>
        <translation>Zonentyp</translation>
    </message>
    <message>
        <source>CAPA puts no control plane, load balancer or NAT gateway in an edge zone.</source>
        <translation>CAPA platziert in einer Edge-Zone weder Steuerungsebene noch Load Balancer oder NAT-Gateway.</translation>
    </message>
    <message>
        <source>Parent zone</source>
        <translation>Übergeordnete Zone</translation>
    </message>
    <message>
        <source>The availability zone that an edge zone hangs on.</source>
        <translation>Die Availability Zone, an der eine Edge-Zone hängt.</translation>
    </message>
    <message>
        <source>Labels in AWS, by which filters and the cloud provider find the subnet.</source>
        <translation>Tags in AWS, über die Filter und der Cloudanbieter das Subnetz finden.</translation>
    </message>
    <message>
        <source>VPC peering</source>
        <translation>VPC-Peering</translation>
    </message>
    <message>
        <source>Joins two VPCs in both directions. Traffic also needs a route on each side.</source>
        <translation>Verbindet zwei VPCs in beide Richtungen. Der Datenverkehr braucht zudem auf jeder Seite eine Route.</translation>
    </message>
    <message>
        <source>Other VPC</source>
        <translation>Andere VPC</translation>
    </message>
    <message>
        <source>The VPC that accepts the connection.</source>
        <translation>Die VPC, die die Verbindung annimmt.</translation>
    </message>
    <message>
        <source>VPC route table</source>
        <translation>VPC-Routingtabelle</translation>
    </message>
    <message>
        <source>Sends traffic that leaves a VPC to a gateway or a peering.</source>
        <translation>Leitet Datenverkehr, der eine VPC verlässt, an ein Gateway oder ein Peering.</translation>
    </message>
    <message>
        <source>Main table</source>
        <translation>Haupttabelle</translation>
    </message>
    <message>
        <source>Serves the VPC&apos;s subnets that name no table.</source>
        <translation>Gilt für die Subnetze der VPC, die keine Tabelle nennen.</translation>
    </message>
    <message>
        <source>VPC route</source>
        <translation>VPC-Route</translation>
    </message>
    <message>
        <source>Gives one range one target. The longest range that matches decides.</source>
        <translation>Weist einem Bereich ein Ziel zu. Das längste passende Präfix entscheidet.</translation>
    </message>
    <message>
        <source>The range that the route is for, such as 0.0.0.0/0.</source>
        <translation>Der Bereich, für den die Route gilt, etwa 0.0.0.0/0.</translation>
    </message>
    <message>
        <source>For the addresses of another VPC.</source>
        <translation>Für die Adressen einer anderen VPC.</translation>
    </message>
    <message>
        <source>For a private subnet&apos;s way to the internet.</source>
        <translation>Für den Weg eines privaten Subnetzes ins Internet.</translation>
    </message>
    <message>
        <source>Internet gateway</source>
        <translation>Internet-Gateway</translation>
    </message>
    <message>
        <source>For a public subnet&apos;s way to the internet.</source>
        <translation>Für den Weg eines öffentlichen Subnetzes ins Internet.</translation>
    </message>
    <message>
        <source>Other target</source>
        <translation>Anderes Ziel</translation>
    </message>
    <message>
        <source>The id of a transit gateway or the like. Where that leads is not known here.</source>
        <translation>Die ID eines Transit Gateways oder Ähnlichem. Wohin es führt, ist hier nicht bekannt.</translation>
    </message>
    <message>
        <source>Connects what has a public address in a VPC with the internet.</source>
        <translation>Verbindet alles, was in einer VPC eine öffentliche Adresse hat, mit dem Internet.</translation>
    </message>
    <message>
        <source>Egress only</source>
        <translation>Nur ausgehend</translation>
    </message>
    <message>
        <source>Carries only IPv6, and lets no connection in.</source>
        <translation>Überträgt nur IPv6 und lässt keine Verbindung herein.</translation>
    </message>
    <message>
        <source>VPC NAT gateway</source>
        <translation>VPC-NAT-Gateway</translation>
    </message>
    <message>
        <source>Lets private subnets reach the internet from one public address.</source>
        <translation>Lässt private Subnetze das Internet über eine öffentliche Adresse erreichen.</translation>
    </message>
    <message>
        <source>The public subnet that it stands in.</source>
        <translation>Das öffentliche Subnetz, in dem es liegt.</translation>
    </message>
    <message>
        <source>VPC security group</source>
        <translation>VPC-Sicherheitsgruppe</translation>
    </message>
    <message>
        <source>Lets traffic reach the machines that have it. It serves only in its own VPC.</source>
        <translation>Lässt Datenverkehr zu den VMs durch, denen sie zugeordnet ist. Sie gilt nur in ihrer eigenen VPC.</translation>
    </message>
    <message>
        <source>Created for</source>
        <translation>Erstellt für</translation>
    </message>
    <message>
        <source>The cluster for which CAPA creates this group. Empty for any other group.</source>
        <translation>Der Cluster, für den CAPA diese Gruppe erstellt. Bei allen anderen Gruppen leer.</translation>
    </message>
    <message>
        <source>What that cluster uses it for.</source>
        <translation>Wofür dieser Cluster sie verwendet.</translation>
    </message>
    <message>
        <source>VPC security rule</source>
        <translation>VPC-Sicherheitsregel</translation>
    </message>
    <message>
        <source>Allows one kind of traffic, and its replies. What no rule allows is dropped.</source>
        <translation>Lässt eine Art von Datenverkehr samt Antworten zu. Was keine Regel zulässt, wird verworfen.</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>The addresses at the other end.</source>
        <translation>Die Adressen der Gegenseite.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Machines that have one of these, here or in a peered VPC of this region.</source>
        <translation>VMs mit einer dieser Gruppen, hier oder in einer per Peering verbundenen VPC dieser Region.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>The cluster&apos;s own groups, in a group that CAPA creates.</source>
        <translation>Die eigenen Gruppen des Clusters, in einer Gruppe, die CAPA erstellt.</translation>
    </message>
    <message>
        <source>From the NAT gateways</source>
        <translation>Von den NAT-Gateways</translation>
    </message>
    <message>
        <source>The public addresses of the cluster&apos;s NAT gateways.</source>
        <translation>Die öffentlichen Adressen der NAT-Gateways des Clusters.</translation>
    </message>
    <message>
        <source>A group with no outbound rule lets everything out. CAPA writes none.</source>
        <translation>Eine Gruppe ohne ausgehende Regel lässt alles hinaus. CAPA schreibt keine.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is none of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address.</source>
        <translation>„%1“ ist keine IP-Adresse.</translation>
    </message>
    <message>
        <source>“%1” is not a port, a range of ports or *.</source>
        <translation>„%1“ ist weder ein Port noch ein Portbereich oder *.</translation>
    </message>
    <message>
        <source>“%1” is not an address, a range or a service tag.</source>
        <translation>„%1“ ist weder eine Adresse noch ein Bereich oder ein Diensttag.</translation>
    </message>
    <message>
        <source>Network design</source>
        <translation>Netzwerkentwurf</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>%1 (exists already)</source>
        <translation>%1 (bereits vorhanden)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Designed</source>
        <translation>Entworfen</translation>
    </message>
    <message>
        <source>Existing</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Not allocated</source>
        <translation>Nicht zugeteilt</translation>
    </message>
    <message>
        <source>Pods of %1</source>
        <translation>Pods von %1</translation>
    </message>
    <message>
        <source>Services of %1</source>
        <translation>Dienste von %1</translation>
    </message>
    <message>
        <source>**%1: too many**</source>
        <translation>**%1: zu viele**</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Needed at peak</source>
        <translation>Spitzenbedarf</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Nicht nachgewiesen</translation>
    </message>
    <message>
        <source>**Fails**</source>
        <translation>**Nicht erfüllt**</translation>
    </message>
    <message>
        <source>**Cannot be checked**</source>
        <translation>**Nicht prüfbar**</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Service endpoint</source>
        <translation>Dienstendpunkt</translation>
    </message>
    <message>
        <source>Azure host</source>
        <translation>Azure-Host</translation>
    </message>
    <message>
        <source>Internet</source>
        <translation>Internet</translation>
    </message>
    <message>
        <source>Appliance</source>
        <translation>Appliance</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Only Azure knows the addresses of %1.</source>
        <translation>Nur Azure kennt die Adressen von %1.</translation>
    </message>
    <message>
        <source>The route “%1” has a field that is missing, wrong or left to a variable.</source>
        <translation>Die Route „%1“ hat ein Feld, das fehlt, falsch ist oder von einer Variablen abhängt.</translation>
    </message>
    <message>
        <source>The subnet may have user routes that the design does not show.</source>
        <translation>Das Subnetz kann benutzerdefinierte Routen haben, die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>A gateway may learn routes over BGP, which the design cannot list.</source>
        <translation>Ein Gateway kann über BGP Routen lernen, die der Entwurf nicht auflisten kann.</translation>
    </message>
    <message>
        <source>The design does not settle the route to the private endpoint “%1”.</source>
        <translation>Der Entwurf legt die Route zum privaten Endpunkt „%1“ nicht fest.</translation>
    </message>
    <message>
        <source>The design does not show whether the peering “%1” is connected.</source>
        <translation>Der Entwurf zeigt nicht, ob das Peering „%1“ verbunden ist.</translation>
    </message>
    <message>
        <source>The network may have ranges or peerings that the design does not show.</source>
        <translation>Das Netzwerk kann Bereiche oder Peerings haben, die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>Unknown ranges</source>
        <translation>Unbekannte Bereiche</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <extracomment>%1 is a kind of resource, and %2 its name.
----------
A kind of resource and its name: &quot;Route “default”&quot;.</extracomment>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>Azure’s default</source>
        <translation>Standard von Azure</translation>
    </message>
    <message>
        <source>Dropped, as no subnet in reach has that address</source>
        <translation>Verworfen, da kein erreichbares Subnetz diese Adresse hat</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>Lässt zu</translation>
    </message>
    <message>
        <source>Denies</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>Passes unless a rule names this tag</source>
        <translation>Kommt durch, sofern keine Regel dieses Tag nennt</translation>
    </message>
    <message>
        <source>Inbound</source>
        <translation>Eingehend</translation>
    </message>
    <message>
        <source>Outbound</source>
        <translation>Ausgehend</translation>
    </message>
    <message>
        <source>“%1” exists already, and may have rules that the design does not show.</source>
        <translation>„%1“ ist bereits vorhanden und kann Regeln haben, die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>The rule “%1” has a field that is missing, wrong or left to a variable.</source>
        <translation>Die Regel „%1“ hat ein Feld, das fehlt, falsch ist oder von einer Variablen abhängt.</translation>
    </message>
    <message>
        <source>What the appliance at %1 lets through is outside the design.</source>
        <translation>Was die Appliance unter %1 durchlässt, liegt außerhalb des Entwurfs.</translation>
    </message>
    <message>
        <source>The subnet may have a security group that the design does not show.</source>
        <translation>Das Subnetz kann eine Sicherheitsgruppe haben, die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>The subnet has no security group, so it filters nothing. A group on a network interface is outside the design.</source>
        <translation>Das Subnetz hat keine Sicherheitsgruppe und filtert daher nichts. Eine Gruppe an einer Netzwerkschnittstelle liegt außerhalb des Entwurfs.</translation>
    </message>
    <message>
        <source>A variable gives the priority of “%1”, so only that can move it.</source>
        <translation>Die Priorität von „%1“ stammt aus einer Variablen, daher lässt sich die Regel nur darüber verschieben.</translation>
    </message>
    <message>
        <source>No priority from %1 to %2 is left.</source>
        <translation>Von %1 bis %2 ist keine Priorität mehr frei.</translation>
    </message>
    <message numerus="yes">
        <source>To make room, the priority of %n other row(s) changed.</source>
        <translation>
            <numerusform>Um Platz zu schaffen, wurde die Priorität von %n anderen Zeile geändert.</numerusform>
            <numerusform>Um Platz zu schaffen, wurde die Priorität von %n anderen Zeilen geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n row(s)</source>
        <translation>
            <numerusform>%n Zeile verschieben</numerusform>
            <numerusform>%n Zeilen verschieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n row(s)</source>
        <translation>
            <numerusform>%n Zeile duplizieren</numerusform>
            <numerusform>%n Zeilen duplizieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n row(s)</source>
        <translation>
            <numerusform>%n Zeile einfügen</numerusform>
            <numerusform>%n Zeilen einfügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) got a number, as another row has the same.</source>
        <translation>
            <numerusform>%n Name hat eine Nummer erhalten, da eine andere Zeile genauso heißt.</numerusform>
            <numerusform>%n Namen haben eine Nummer erhalten, da andere Zeilen genauso heißen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>“%1” stands beyond the last column. Put a cell that holds commas in quotation marks.</source>
        <translation>„%1“ steht hinter der letzten Spalte. Setzen Sie Zellen, die Kommas enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Netloom has no field for “%1”, and without it the row would match more.</source>
        <translation>Netloom hat kein Feld für „%1“, und ohne diese Angabe träfe die Zeile auf mehr zu.</translation>
    </message>
    <message>
        <source>No field has this heading, so the column would be left out.</source>
        <translation>Kein Feld hat diese Überschrift, daher würde die Spalte ausgelassen.</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>Die Zelle ist leer.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>New: %1</source>
        <extracomment>%1 is a kind of resource, such as &quot;Route table&quot;.</extracomment>
        <translation>Neu: %1</translation>
    </message>
    <message numerus="yes">
        <source>Change “%1” of %n resource(s)</source>
        <translation>
            <numerusform>„%1“ von %n Ressource ändern</numerusform>
            <numerusform>„%1“ von %n Ressourcen ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster cannot do without %1, so it cannot be deleted alone.</source>
        <translation>Der Cluster kommt ohne %1 nicht aus, daher lässt sich dies nicht einzeln löschen.</translation>
    </message>
    <message>
        <source>These CAPA objects cannot hold that “%1” for %2. A design file can: import this to one.</source>
        <translation>Diese CAPA-Objekte können diesen Wert von „%1“ für %2 nicht aufnehmen. Eine Entwurfsdatei kann es: Importieren Sie dies in eine solche.</translation>
    </message>
    <message>
        <source>the route table of %1</source>
        <translation>die Routingtabelle von %1</translation>
    </message>
    <message>
        <source>These CAPA objects have no place for %1. A design file has: import this to one.</source>
        <translation>Diese CAPA-Objekte bieten keinen Platz für %1. Eine Entwurfsdatei schon: Importieren Sie dies in eine solche.</translation>
    </message>
    <message>
        <source>These CAPA objects have no place for %1, as CAPA does not create it. Name what exists by its id, or import this to a design file, whose export lists it as a prerequisite.</source>
        <translation>Diese CAPA-Objekte bieten keinen Platz für %1, da CAPA dies nicht erstellt. Nennen Sie Vorhandenes mit seiner ID, oder importieren Sie dies in eine Entwurfsdatei, deren Export es als Voraussetzung aufführt.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) of single machines stay in the files: Cluster API makes them from their group.</source>
        <translation>
            <numerusform>%n Objekt einer einzelnen VM bleibt in den Dateien: Cluster API erzeugt es aus ihrer Gruppe.</numerusform>
            <numerusform>%n Objekte einzelner VMs bleiben in den Dateien: Cluster API erzeugt sie aus deren Gruppe.</numerusform>
        </translation>
    </message>
    <message>
        <source>prerequisite</source>
        <translation>Voraussetzung</translation>
    </message>
    <message>
        <source>public, %1 in zone %2</source>
        <extracomment>%1 is an address range, and %2 an availability zone.</extracomment>
        <translation>öffentlich, %1 in Zone %2</translation>
    </message>
    <message>
        <source>private, %1 in zone %2</source>
        <translation>privat, %1 in Zone %2</translation>
    </message>
    <message>
        <source>created by CAPA</source>
        <translation>von CAPA erstellt</translation>
    </message>
    <message>
        <source>prerequisite: CAPA does not create it</source>
        <translation>Voraussetzung: wird nicht von CAPA erstellt</translation>
    </message>
    <message>
        <source>local routes</source>
        <translation>lokale Routen</translation>
    </message>
    <message>
        <source>internet</source>
        <translation>Internet</translation>
    </message>
    <message>
        <source>public</source>
        <translation>öffentlich</translation>
    </message>
    <message>
        <source>private</source>
        <translation>privat</translation>
    </message>
    <message>
        <source>NAT gateways</source>
        <translation>NAT-Gateways</translation>
    </message>
    <message numerus="yes">
        <source>%n built-in rule(s)</source>
        <translation>
            <numerusform>%n integrierte Regel</numerusform>
            <numerusform>%n integrierte Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 override</source>
        <extracomment>%1 is the role of a security group, such as &quot;node&quot;.</extracomment>
        <translation>Ersatzgruppe für %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>control plane</source>
        <translation>Steuerungsebene</translation>
    </message>
    <message>
        <source>outside the cluster’s VPC</source>
        <translation>außerhalb der Cluster-VPC</translation>
    </message>
    <message>
        <source>found by filters</source>
        <translation>über Filter gefunden</translation>
    </message>
    <message numerus="yes">
        <source>or in %n other subnet(s)</source>
        <translation>
            <numerusform>oder in %n anderen Subnetz</numerusform>
            <numerusform>oder in %n anderen Subnetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>main table</source>
        <translation>Haupttabelle</translation>
    </message>
    <message>
        <source>Let the cluster&apos;s traffic into %1</source>
        <translation>Datenverkehr des Clusters in %1 zulassen</translation>
    </message>
    <message>
        <source>Let %1 into the cluster&apos;s groups</source>
        <translation>%1 in den Gruppen des Clusters zulassen</translation>
    </message>
    <message>
        <source>Add the routes between %1 and %2</source>
        <translation>Routen zwischen %1 und %2 hinzufügen</translation>
    </message>
    <message>
        <source>Peer %1 with %2, and add the routes</source>
        <translation>Peering von %1 mit %2 samt Routen hinzufügen</translation>
    </message>
    <message>
        <source>Give it security groups in %1</source>
        <translation>Sicherheitsgruppen in %1 zuweisen</translation>
    </message>
    <message>
        <source>Add the overrides, with variables for the groups&apos; ids</source>
        <translation>Ersatzgruppen hinzufügen, mit Variablen für ihre IDs</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s own security groups</source>
        <translation>Eigene Sicherheitsgruppen des Clusters verwenden</translation>
    </message>
    <message>
        <source>Zones</source>
        <comment>availability zones</comment>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>The form of the result.</source>
        <translation>Das Format des Ergebnisses.</translation>
    </message>
    <message>
        <source>Name one shell: %1.</source>
        <translation>Nennen Sie genau eine Shell: %1.</translation>
    </message>
    <message>
        <source>Writes the completions for bash, fish or zsh.</source>
        <translation>Gibt die Vervollständigungen für bash, fish oder zsh aus.</translation>
    </message>
    <message>
        <source>Writes the man page.</source>
        <translation>Gibt die Manpage aus.</translation>
    </message>
    <message>
        <source>The name of the design, its resource group or environment, and its cluster.</source>
        <translation>Der Name des Entwurfs, seiner Ressourcengruppe oder Umgebung und seines Clusters.</translation>
    </message>
    <message>
        <source>The Azure or AWS region.</source>
        <translation>Die Azure- oder AWS-Region.</translation>
    </message>
    <message>
        <source>The IPv4 range of the cluster&apos;s virtual network or VPC.</source>
        <translation>Der IPv4-Bereich des virtuellen Netzwerks oder der VPC des Clusters.</translation>
    </message>
    <message>
        <source>Reports what would fail in the cloud, or bite later.</source>
        <translation>Meldet, was in der Cloud fehlschlagen oder sich später rächen würde.</translation>
    </message>
    <message>
        <source>The primary block of a VPC cannot be changed.</source>
        <translation>Der primäre Block einer VPC lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>A block can be taken from a VPC only once it holds no subnet.</source>
        <translation>Ein Block lässt sich erst aus einer VPC entfernen, wenn er kein Subnetz mehr enthält.</translation>
    </message>
    <message>
        <source>Other rules decide about the new connections of its machines.</source>
        <translation>Über neue Verbindungen der betroffenen VMs entscheiden andere Regeln.</translation>
    </message>
    <message>
        <source>CAPA refuses to change %1 on a machine or its template. Make a new one under another name.</source>
        <translation>CAPA lehnt es ab, %1 bei einer VM oder ihrer Vorlage zu ändern. Erstellen Sie eine neue unter anderem Namen.</translation>
    </message>
    <message>
        <source>CAPA refuses to change %1 once %2 has been created.</source>
        <extracomment>%1 is the keys of one or more fields, and %2 a cluster.</extracomment>
        <translation>CAPA lehnt es ab, %1 zu ändern, sobald %2 erstellt wurde.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 now allows it.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 lässt den Datenverkehr jetzt zu.</translation>
    </message>
    <message>
        <source>No rule of security group %1, or of another on the same machines, allows it.</source>
        <translation>Keine Regel der Sicherheitsgruppe %1 oder einer anderen Gruppe derselben VMs lässt den Datenverkehr zu.</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>refused by %1</source>
        <extracomment>%1 is CAPZ or CAPA.</extracomment>
        <translation>von %1 abgelehnt</translation>
    </message>
    <message numerus="yes">
        <source>%1 will refuse the change to %n resource(s).</source>
        <extracomment>%1 is CAPZ or CAPA.</extracomment>
        <translation>
            <numerusform>%1 wird die Änderung an %n Ressource ablehnen.</numerusform>
            <numerusform>%1 wird die Änderung an %n Ressourcen ablehnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A clusterctl template for a cluster on AWS, exported by Netloom.</source>
        <translation>Eine clusterctl-Vorlage für einen Cluster auf AWS, exportiert von Netloom.</translation>
    </message>
    <message numerus="yes">
        <source>The header lists %n prerequisite(s) that CAPA does not create.</source>
        <translation>
            <numerusform>Der Dateikopf nennt %n Voraussetzung, die CAPA nicht erstellt.</numerusform>
            <numerusform>Der Dateikopf nennt %n Voraussetzungen, die CAPA nicht erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>CAPA&apos;s objects have no place for %1. Change the design there, and export again.</source>
        <translation>Die CAPA-Objekte bieten keinen Platz für %1. Ändern Sie den Entwurf an dieser Stelle, und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>The management cluster needs CAPA, and the account the roles and instance profiles that “clusterawsadm bootstrap iam create-cloudformation-stack” creates.</source>
        <translation>Der Verwaltungscluster braucht CAPA, und das Konto braucht die Rollen und Instance-Profile, die „clusterawsadm bootstrap iam create-cloudformation-stack“ erstellt.</translation>
    </message>
    <message>
        <source>Nodes become ready once you have installed a CNI.</source>
        <translation>Die Knoten werden bereit, sobald Sie ein CNI installiert haben.</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>existing, with the id %1</source>
        <translation>vorhanden, mit der ID %1</translation>
    </message>
    <message>
        <source>VPC %1</source>
        <translation>VPC %1</translation>
    </message>
    <message>
        <source>Inbound rule %1 in the group %2</source>
        <translation>Eingehende Regel %1 in der Gruppe %2</translation>
    </message>
    <message>
        <source>Outbound rule %1 in the group %2</source>
        <translation>Ausgehende Regel %1 in der Gruppe %2</translation>
    </message>
    <message>
        <source>Subnet %1 in the VPC %2</source>
        <translation>Subnetz %1 in der VPC %2</translation>
    </message>
    <message>
        <source>Peering %1 of the VPC %2</source>
        <translation>Peering %1 der VPC %2</translation>
    </message>
    <message>
        <source>Internet gateway %1 of the VPC %2</source>
        <translation>Internet-Gateway %1 der VPC %2</translation>
    </message>
    <message>
        <source>NAT gateway %1 in the VPC %2</source>
        <translation>NAT-Gateway %1 in der VPC %2</translation>
    </message>
    <message>
        <source>Route table %1 in the VPC %2</source>
        <translation>Routingtabelle %1 in der VPC %2</translation>
    </message>
    <message>
        <source>Security group %1 in the VPC %2</source>
        <translation>Sicherheitsgruppe %1 in der VPC %2</translation>
    </message>
    <message>
        <source>Route in the table %1</source>
        <translation>Route in der Tabelle %1</translation>
    </message>
    <message>
        <source>Route in CAPA&apos;s table of the subnet %1</source>
        <translation>Route in der CAPA-Tabelle des Subnetzes %1</translation>
    </message>
    <message>
        <source>Route in CAPA&apos;s table of each of the subnets %1</source>
        <translation>Route in der jeweiligen CAPA-Tabelle der Subnetze %1</translation>
    </message>
    <message>
        <source>from the IPAM pool %1</source>
        <translation>aus dem IPAM-Pool %1</translation>
    </message>
    <message>
        <source>with IPv6</source>
        <translation>mit IPv6</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>DNS host names on</source>
        <translation>DNS-Hostnamen aktiviert</translation>
    </message>
    <message>
        <source>accepted by the VPC %1</source>
        <translation>angenommen von der VPC %1</translation>
    </message>
    <message>
        <source>egress only</source>
        <translation>nur ausgehend</translation>
    </message>
    <message>
        <source>in the subnet %1, with an Elastic IP</source>
        <translation>im Subnetz %1, mit einer Elastic IP</translation>
    </message>
    <message>
        <source>the main table</source>
        <translation>die Haupttabelle</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>through the peering %1</source>
        <translation>über das Peering %1</translation>
    </message>
    <message>
        <source>through the NAT gateway %1</source>
        <translation>über das NAT-Gateway %1</translation>
    </message>
    <message>
        <source>through the internet gateway %1</source>
        <translation>über das Internet-Gateway %1</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>route table %1</source>
        <translation>Routingtabelle %1</translation>
    </message>
    <message>
        <source>tags %1</source>
        <translation>Tags %1</translation>
    </message>
    <message>
        <source>every protocol</source>
        <translation>alle Protokolle</translation>
    </message>
    <message>
        <source>protocol %1</source>
        <translation>Protokoll %1</translation>
    </message>
    <message>
        <source>icmp type %1</source>
        <translation>ICMP-Typ %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>from the groups %1</source>
        <translation>von den Gruppen %1</translation>
    </message>
    <message>
        <source>to the groups %1</source>
        <translation>zu den Gruppen %1</translation>
    </message>
    <message>
        <source>for CAPA&apos;s groups of the roles %1</source>
        <translation>für die CAPA-Gruppen der Rollen %1</translation>
    </message>
    <message>
        <source>from the addresses of the cluster&apos;s NAT gateways</source>
        <translation>von den Adressen der NAT-Gateways des Clusters</translation>
    </message>
    <message>
        <source>Left out %1, which only other clusters use.</source>
        <translation>%1 wurde ausgelassen, da nur andere Cluster diese VPC verwenden.</translation>
    </message>
    <message>
        <source>The cluster %1, for which CAPA creates the VPC %2</source>
        <translation>Der Cluster %1, für den CAPA die VPC %2 erstellt</translation>
    </message>
    <message>
        <source>The template needs the id of %1, which cannot exist before CAPA has created the VPC. Apply it without what names that first, and then whole.</source>
        <translation>Die Vorlage braucht die ID von %1. Diese Ressource kann es aber erst geben, wenn CAPA die VPC erstellt hat. Wenden Sie die Vorlage zuerst ohne die Verweise darauf an und danach vollständig.</translation>
    </message>
    <message>
        <source>A capa template needs an AWS cluster to create. Add one to the design.</source>
        <translation>Eine capa-Vorlage braucht einen AWS-Cluster, den sie erstellen kann. Fügen Sie dem Entwurf einen hinzu.</translation>
    </message>
    <message>
        <source>%1 was read from a ClusterClass, a patch or its machines alone, and so is not whole. Export it together with its AWSCluster.</source>
        <translation>%1 wurde nur aus einer ClusterClass, einem Patch oder seinen VMs gelesen und ist daher unvollständig. Exportieren Sie ihn zusammen mit seinem AWSCluster.</translation>
    </message>
    <message>
        <source>AWS template for clusterctl</source>
        <translation>AWS-Vorlage für clusterctl</translation>
    </message>
    <message>
        <source>One cluster with its VPC, as CAPA&apos;s AWSCluster. The header lists what CAPA cannot create.</source>
        <translation>Ein Cluster mit seiner VPC, als AWSCluster von CAPA. Der Dateikopf nennt, was CAPA nicht erstellen kann.</translation>
    </message>
    <message>
        <source>These can be created only after CAPA has created the VPC and its groups:</source>
        <translation>Folgendes lässt sich erst erstellen, nachdem CAPA die VPC und ihre Gruppen erstellt hat:</translation>
    </message>
    <message>
        <source>%1 is %2, unless you give it another value.</source>
        <translation>%1 ist %2, sofern Sie keinen anderen Wert angeben.</translation>
    </message>
    <message>
        <source>“%1” is not an address range.</source>
        <translation>„%1“ ist kein Adressbereich.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>References to what is not here, or cannot be shared, were left out: %1.</source>
        <translation>Verweise auf Ressourcen, die hier fehlen oder sich nicht gemeinsam nutzen lassen, wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that Netloom draws. It takes a design file, lists from one such as “subnets:”, and ASO, CAPZ or CAPA manifests.</source>
        <translation>Die Zwischenablage enthält nichts, was Netloom zeichnet. Möglich sind eine Entwurfsdatei, Listen daraus wie „subnets:“ sowie ASO-, CAPZ- oder CAPA-Manifeste.</translation>
    </message>
    <message>
        <source>On AWS, CAPA does the provisioning, and Netloom creates and deletes nothing. Export the design with “netloom export --to capa”, and give that template to clusterctl.</source>
        <translation>Auf AWS übernimmt CAPA die Bereitstellung; Netloom erstellt und löscht nichts. Exportieren Sie den Entwurf mit „netloom export --to capa“, und übergeben Sie diese Vorlage an clusterctl.</translation>
    </message>
    <message>
        <source>This covers only the Azure part of the design. CAPA provisions the AWS part, from the export to capa.</source>
        <translation>Dies umfasst nur den Azure-Teil des Entwurfs. Den AWS-Teil stellt CAPA anhand des Exports nach capa bereit.</translation>
    </message>
    <message>
        <source>This flow cannot be traced, as one of its ends was removed.</source>
        <translation>Dieser Datenfluss lässt sich nicht verfolgen, da eines seiner Enden entfernt wurde.</translation>
    </message>
    <message>
        <source>%1 (added by %2)</source>
        <translation>%1 (von %2 hinzugefügt)</translation>
    </message>
    <message>
        <source>“%1” is in %2, and can neither hold nor join what is in %3.</source>
        <extracomment>%2 and %3 are Azure and AWS, or the other way round.</extracomment>
        <translation>„%1“ liegt in %2 und kann Ressourcen in %3 weder enthalten noch mit ihnen verbunden werden.</translation>
    </message>
    <message>
        <source>Machines find their VPC by their subnet, and “%1” has none yet.</source>
        <translation>Die VPC von VMs ergibt sich aus ihrem Subnetz, und „%1“ hat noch keines.</translation>
    </message>
    <message>
        <source>“%1” has the cluster’s own security groups again. The other VPC’s groups, and the rules and routes for it, are still drawn.</source>
        <translation>„%1“ hat wieder die eigenen Sicherheitsgruppen des Clusters. Die Gruppen der anderen VPC sowie die Regeln und Routen für sie sind weiterhin gezeichnet.</translation>
    </message>
    <message>
        <source>CAPA creates “%1” for “%2”, and would delete it with that cluster. Mark the VPC as existing to share it.</source>
        <translation>CAPA erstellt „%1“ für „%2“ und würde die VPC mit diesem Cluster löschen. Markieren Sie sie als vorhanden, um sie gemeinsam zu nutzen.</translation>
    </message>
    <message>
        <source>Add AWS cluster</source>
        <translation>AWS-Cluster hinzufügen</translation>
    </message>
    <message>
        <source>A machine group goes in an AWS cluster, or in a subnet of an environment that has one.</source>
        <translation>Eine VM-Gruppe gehört in einen AWS-Cluster oder in ein Subnetz einer Umgebung, die einen hat.</translation>
    </message>
    <message>
        <source>Only workers can run in another VPC. The control plane stays in the cluster’s own.</source>
        <translation>Nur Worker können in einer anderen VPC laufen. Die Steuerungsebene bleibt in der des Clusters.</translation>
    </message>
    <message>
        <source>“%1” has public IPs, which CAPA gives only in a public subnet of the cluster’s own VPC.</source>
        <translation>„%1“ hat öffentliche IPs, die CAPA nur in einem öffentlichen Subnetz der eigenen VPC des Clusters vergibt.</translation>
    </message>
    <message>
        <source>A bastion host goes in an AWS cluster, or in that cluster’s own VPC.</source>
        <translation>Ein Bastion-Host gehört in einen AWS-Cluster oder in dessen eigene VPC.</translation>
    </message>
    <message>
        <source>“%1” already has “%2”.</source>
        <translation>„%1“ hat bereits „%2“.</translation>
    </message>
    <message>
        <source>Both are known only by their ids. Draw one of them first.</source>
        <translation>Von beiden ist nur die ID bekannt. Zeichnen Sie zuerst eine davon.</translation>
    </message>
    <message>
        <source>Add AWS environment</source>
        <translation>AWS-Umgebung hinzufügen</translation>
    </message>
    <message>
        <source>Add VPC %1</source>
        <translation>VPC %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add public subnet %1</source>
        <translation>Öffentliches Subnetz %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add private subnet %1</source>
        <translation>Privates Subnetz %1 hinzufügen</translation>
    </message>
    <message>
        <source>A subnet goes in a VPC.</source>
        <translation>Ein Subnetz gehört in eine VPC.</translation>
    </message>
    <message>
        <source>A peering goes on one of two VPCs.</source>
        <translation>Ein Peering gehört auf eine von zwei VPCs.</translation>
    </message>
    <message>
        <source>“%1” uses “%2”, and would be left in the wrong VPC. Move or delete it first.</source>
        <translation>„%1“ verwendet „%2“ und bliebe in der falschen VPC zurück. Verschieben oder löschen Sie diese Ressource zuerst.</translation>
    </message>
    <message>
        <source>“%1” is private, and a NAT gateway stands in a public subnet.</source>
        <translation>„%1“ ist privat, ein NAT-Gateway gehört aber in ein öffentliches Subnetz.</translation>
    </message>
    <message>
        <source>CAPA already gives “%1” one, “%2”.</source>
        <translation>CAPA erstellt für „%1“ bereits eines: „%2“.</translation>
    </message>
    <message>
        <source>An internet gateway goes in a VPC that is drawn.</source>
        <translation>Ein Internet-Gateway gehört in eine gezeichnete VPC.</translation>
    </message>
    <message>
        <source>Add internet gateway to “%1”</source>
        <translation>Internet-Gateway zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>A NAT gateway goes in a public subnet of a VPC that is drawn.</source>
        <translation>Ein NAT-Gateway gehört in ein öffentliches Subnetz einer gezeichneten VPC.</translation>
    </message>
    <message>
        <source>“%1” has no public subnet for a NAT gateway to stand in.</source>
        <translation>„%1“ hat kein öffentliches Subnetz für ein NAT-Gateway.</translation>
    </message>
    <message>
        <source>CAPA puts a NAT gateway in each zone by default, so “%1” cannot move.</source>
        <translation>CAPA legt standardmäßig in jeder Zone ein NAT-Gateway an, daher lässt sich „%1“ nicht verschieben.</translation>
    </message>
    <message>
        <source>“%1” serves only its own VPC, and “%2” is in another.</source>
        <translation>„%1“ gilt nur in der eigenen VPC, und „%2“ liegt in einer anderen.</translation>
    </message>
    <message>
        <source>“%1” is known only by its id, so nothing can be drawn in it.</source>
        <translation>Von „%1“ ist nur die ID bekannt, daher lässt sich darin nichts zeichnen.</translation>
    </message>
    <message>
        <source>A route table goes in a VPC, or on one of its subnets.</source>
        <translation>Eine Routingtabelle gehört in eine VPC oder auf eines ihrer Subnetze.</translation>
    </message>
    <message>
        <source>This is the table that CAPA creates for “%1”. It is now drawn, to take your routes.</source>
        <translation>Dies ist die Tabelle, die CAPA für „%1“ erstellt. Sie ist jetzt gezeichnet und kann Ihre Routen aufnehmen.</translation>
    </message>
    <message>
        <source>Add route to “%1”</source>
        <translation>Route zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>A security group goes in a VPC, or on a machine group in one.</source>
        <translation>Eine Sicherheitsgruppe gehört in eine VPC oder auf eine VM-Gruppe darin.</translation>
    </message>
    <message>
        <source>Add an additional security group to “%1”</source>
        <translation>Zusätzliche Sicherheitsgruppe zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>CAPA creates “%1”, and gives it to machines by their role alone.</source>
        <translation>CAPA erstellt „%1“ und ordnet die Gruppe VMs allein nach deren Rolle zu.</translation>
    </message>
    <message>
        <source>Attach “%1” to “%2” as an additional group</source>
        <translation>„%1“ als zusätzliche Gruppe zu „%2“ zuordnen</translation>
    </message>
    <message>
        <source>Add rule to “%1”</source>
        <translation>Regel zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>A CNI rule goes in a kubeadm cluster on AWS.</source>
        <translation>Eine CNI-Regel gehört in einen kubeadm-Cluster auf AWS.</translation>
    </message>
    <message>
        <source>%2 adds “%1” unless another rule has its port, so it would come back. Edit it instead.</source>
        <translation>%2 fügt „%1“ hinzu, sofern keine andere Regel diesen Port hat. Die Regel käme also zurück. Bearbeiten Sie sie stattdessen.</translation>
    </message>
    <message>
        <source>%2 adds “%1” by default, so it would come back. Edit it to make it your own.</source>
        <translation>%2 fügt „%1“ standardmäßig hinzu, die Ressource käme also zurück. Bearbeiten Sie sie, um sie zu Ihrer eigenen zu machen.</translation>
    </message>
    <message>
        <source>%2 needs one, so it adds “%1” instead.</source>
        <translation>%2 benötigt eine solche Ressource und fügt stattdessen „%1“ hinzu.</translation>
    </message>
    <message>
        <source>%2 adds “%1” to its cluster&apos;s network by default, so it cannot leave.</source>
        <translation>%2 fügt „%1“ standardmäßig dem Netzwerk seines Clusters hinzu, daher lässt es sich nicht herausnehmen.</translation>
    </message>
    <message>
        <source>Everything, as it has no outbound rule</source>
        <translation>Alles, da sie keine ausgehende Regel hat</translation>
    </message>
    <message>
        <source>Where %1 leads is outside the design.</source>
        <translation>Wohin %1 führt, liegt außerhalb des Entwurfs.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>AWS’s default</source>
        <translation>Standard von AWS</translation>
    </message>
    <message>
        <source>The subnet may have routes that the design does not show.</source>
        <translation>Das Subnetz kann Routen haben, die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>The subnet names no route table, so the VPC&apos;s main table applies.</source>
        <translation>Das Subnetz nennt keine Routingtabelle, daher gilt die Haupttabelle der VPC.</translation>
    </message>
    <message>
        <source>“%1” is in another VPC, so these machines cannot have it.</source>
        <translation>„%1“ liegt in einer anderen VPC und lässt sich diesen VMs daher nicht zuordnen.</translation>
    </message>
    <message>
        <source>The machines may have security groups that the design does not show.</source>
        <translation>Die VMs können Sicherheitsgruppen haben, die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>Anything else</source>
        <translation>Alles andere</translation>
    </message>
    <message>
        <source>This target is for Azure. For AWS, export to capa.</source>
        <translation>Dieses Ziel ist für Azure. Exportieren Sie für AWS nach capa.</translation>
    </message>
    <message>
        <source>The target capa is for AWS. For Azure, export to %1.</source>
        <translation>Das Ziel capa ist für AWS. Exportieren Sie für Azure nach %1.</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so the export would fail in AWS.</source>
        <translation>
            <numerusform>Der Entwurf hat %n Fehler, daher würde der Export in AWS fehlschlagen.</numerusform>
            <numerusform>Der Entwurf hat %n Fehler, daher würde der Export in AWS fehlschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only the AWS part of the design. Apply or export the Azure part too.</source>
        <translation>Dies enthält nur den AWS-Teil des Entwurfs. Wenden Sie auch den Azure-Teil an, oder exportieren Sie ihn.</translation>
    </message>
    <message>
        <source>This holds only the Azure part of the design. Export the AWS part to capa.</source>
        <translation>Dies enthält nur den Azure-Teil des Entwurfs. Exportieren Sie den AWS-Teil nach capa.</translation>
    </message>
    <message>
        <source>“%1” runs in its cluster’s own VPC, and needs no override.</source>
        <translation>„%1“ läuft in der eigenen VPC des Clusters und braucht keine Ersatzgruppe.</translation>
    </message>
    <message>
        <source>The group for %1 needs an id such as sg-0123456789abcdef0, or a ${VARIABLE}.</source>
        <translation>Die Gruppe für %1 braucht eine ID wie sg-0123456789abcdef0 oder eine ${VARIABLE}.</translation>
    </message>
    <message>
        <source>Set up “%1” in its VPC</source>
        <translation>„%1“ in der zugehörigen VPC einrichten</translation>
    </message>
    <message>
        <source>The network of “%1” is not in the design.</source>
        <translation>Das Netzwerk von „%1“ ist nicht im Entwurf enthalten.</translation>
    </message>
    <message>
        <source>Select one network.</source>
        <translation>Wählen Sie genau ein Netzwerk aus.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a region, such as %2.</source>
        <translation>„%1“ ist kein Name einer Region wie %2.</translation>
    </message>
    <message>
        <source>A VPC&apos;s block is at most a /16, such as %1.</source>
        <translation>Der Block einer VPC ist höchstens ein /16, etwa %1.</translation>
    </message>
    <message>
        <source>AWS in three zones</source>
        <translation>AWS in drei Zonen</translation>
    </message>
    <message>
        <source>A CAPA cluster with public and private subnets in three zones</source>
        <translation>Ein CAPA-Cluster mit öffentlichen und privaten Subnetzen in drei Zonen</translation>
    </message>
    <message>
        <source>AWS with peered workers</source>
        <translation>AWS mit Workern per Peering</translation>
    </message>
    <message>
        <source>A CAPA cluster with its workers in a second, peered VPC</source>
        <translation>Ein CAPA-Cluster mit Workern in einer zweiten, per Peering verbundenen VPC</translation>
    </message>
    <message>
        <source>Subnet %1 has IPv6, but VPC %2 has no IPv6 block.</source>
        <translation>Subnetz %1 hat IPv6, aber VPC %2 hat keinen IPv6-Block.</translation>
    </message>
    <message>
        <source>Give %1 IPv6</source>
        <translation>IPv6 für %1 aktivieren</translation>
    </message>
    <message>
        <source>A subnet in AWS has one range of each IP family, so %1 is one too many.</source>
        <translation>Ein Subnetz in AWS hat je IP-Familie einen Bereich, daher ist %1 einer zu viel.</translation>
    </message>
    <message>
        <source>%1 is a /%2, but a subnet in AWS must be from /16 to /28.</source>
        <translation>%1 ist ein /%2, ein Subnetz in AWS muss aber zwischen /16 und /28 liegen.</translation>
    </message>
    <message>
        <source>%1 is a /%2, which AWS refuses for an IPv6 subnet. Use a /64.</source>
        <translation>%1 ist ein /%2, was AWS für ein IPv6-Subnetz ablehnt. Verwenden Sie ein /64.</translation>
    </message>
    <message>
        <source>A subnet has IPv6, and its VPC does not.</source>
        <translation>Ein Subnetz hat IPv6, seine VPC aber nicht.</translation>
    </message>
    <message>
        <source>%1 is a /%2, but a VPC&apos;s block must be from /16 to /28.</source>
        <translation>%1 ist ein /%2, der Block einer VPC muss aber zwischen /16 und /28 liegen.</translation>
    </message>
    <message>
        <source>%1 is a /%2, but a VPC&apos;s IPv6 block must be a /44, /48, /52, /56 or /60.</source>
        <translation>%1 ist ein /%2, der IPv6-Block einer VPC muss aber ein /44, /48, /52, /56 oder /60 sein.</translation>
    </message>
    <message>
        <source>AWS refuses %1: it is set aside for multicast, loopback or link-local addresses.</source>
        <translation>AWS lehnt %1 ab: Der Bereich ist für Multicast-, Loopback- oder Link-Local-Adressen reserviert.</translation>
    </message>
    <message>
        <source>%1 overlaps %2, another block of the same VPC.</source>
        <translation>%1 überschneidet sich mit %2, einem anderen Block derselben VPC.</translation>
    </message>
    <message>
        <source>AWS adds no block from %1 to a VPC that has one from %2, so it refuses %3.</source>
        <translation>AWS fügt einer VPC, die einen Block aus %2 hat, keinen aus %1 hinzu und lehnt %3 daher ab.</translation>
    </message>
    <message>
        <source>Cluster API refuses the name “%1”. Use at most 63 lower-case letters, digits, “-” and “.”, with a letter or digit at both ends.</source>
        <translation>Cluster API lehnt den Namen „%1“ ab. Verwenden Sie höchstens 63 Kleinbuchstaben, Ziffern, „-“ und „.“, mit einem Buchstaben oder einer Ziffer an Anfang und Ende.</translation>
    </message>
    <message>
        <source>%1 has no region, and AWS needs one.</source>
        <translation>%1 hat keine Region, AWS benötigt aber eine.</translation>
    </message>
    <message>
        <source>VPC %1 is in %2, but cluster %3 is in %4. CAPA looks only in the cluster&apos;s region.</source>
        <translation>VPC %1 liegt in %2, Cluster %3 aber in %4. CAPA sucht nur in der Region des Clusters.</translation>
    </message>
    <message>
        <source>No route leads to NAT gateway %1, so no traffic leaves through it.</source>
        <translation>Keine Route führt zum NAT-Gateway %1, daher geht kein Datenverkehr darüber hinaus.</translation>
    </message>
    <message>
        <source>No machine of the design has security group %1.</source>
        <translation>Keine VM des Entwurfs hat die Sicherheitsgruppe %1.</translation>
    </message>
    <message>
        <source>%1 has %2 IPv4 blocks, and AWS&apos;s usual limit is %3.</source>
        <translation>%1 hat %2 IPv4-Blöcke, das übliche AWS-Kontingent ist aber %3.</translation>
    </message>
    <message>
        <source>%1 has %2 inbound rules, counting each source, and AWS&apos;s usual limit is %3.</source>
        <translation>%1 hat %2 eingehende Regeln, jede Quelle einzeln gezählt, das übliche AWS-Kontingent ist aber %3.</translation>
    </message>
    <message>
        <source>The machines of %1 have %2 security groups with those of their roles, and AWS&apos;s usual limit is %3.</source>
        <translation>Die VMs von %1 haben samt denen ihrer Rollen %2 Sicherheitsgruppen, das übliche AWS-Kontingent ist aber %3.</translation>
    </message>
    <message>
        <source>Use %1 for %2 too</source>
        <translation>%1 auch für %2 verwenden</translation>
    </message>
    <message>
        <source>The machines of %1 are in VPC %2, and have no security group override for: %3. CAPA gives them the cluster&apos;s own group instead, which AWS refuses in another VPC.</source>
        <translation>Die VMs von %1 liegen in VPC %2 und haben keine Ersatzgruppe für: %3. CAPA gibt ihnen stattdessen die eigene Sicherheitsgruppe des Clusters, die AWS in einer anderen VPC ablehnt.</translation>
    </message>
    <message>
        <source>The machines of %1 are in another VPC, and have no security group override for: %2. CAPA gives them the cluster&apos;s own group instead, which AWS refuses there.</source>
        <translation>Die VMs von %1 liegen in einer anderen VPC und haben keine Ersatzgruppe für: %2. CAPA gibt ihnen stattdessen die eigene Sicherheitsgruppe des Clusters, die AWS dort ablehnt.</translation>
    </message>
    <message>
        <source>The cluster does not list subnet %1, so it may be in another VPC. There, %2 also needs a security group override for: %3.</source>
        <translation>Der Cluster führt Subnetz %1 nicht auf, es kann also in einer anderen VPC liegen. Dort braucht %2 auch eine Ersatzgruppe für: %3.</translation>
    </message>
    <message>
        <source>The subnet filters of %1 may lead to another VPC. There, it also needs a security group override for: %2.</source>
        <translation>Die Subnetzfilter von %1 können in eine andere VPC führen. Dort ist auch eine Ersatzgruppe nötig für: %2.</translation>
    </message>
    <message>
        <source>The additional security groups of %1 replace none of the cluster&apos;s. Only securityGroupOverrides do.</source>
        <translation>Die zusätzlichen Sicherheitsgruppen von %1 ersetzen keine des Clusters. Das tun nur securityGroupOverrides.</translation>
    </message>
    <message>
        <source>Make %1 the override for %2</source>
        <translation>%1 zur Ersatzgruppe für %2 machen</translation>
    </message>
    <message>
        <source>Security group %1 belongs to VPC %2, and the machines of %3 are in another. A group serves only in its own VPC.</source>
        <translation>Sicherheitsgruppe %1 gehört zu VPC %2, die VMs von %3 liegen aber in einer anderen. Eine Gruppe gilt nur in ihrer eigenen VPC.</translation>
    </message>
    <message>
        <source>Security group %1 belongs to VPC %2, and cluster %3 is in %4. Machines in another VPC need overrides of their own.</source>
        <translation>Sicherheitsgruppe %1 gehört zu VPC %2, Cluster %3 liegt aber in %4. VMs in einer anderen VPC brauchen eigene Ersatzgruppen.</translation>
    </message>
    <message>
        <source>Remove the override</source>
        <translation>Ersatzgruppe entfernen</translation>
    </message>
    <message>
        <source>Remove the cluster&apos;s overrides</source>
        <translation>Ersatzgruppen des Clusters entfernen</translation>
    </message>
    <message>
        <source>Cluster %1 overrides security groups in a VPC that CAPA creates. CAPA admits that, and then fails to reconcile.</source>
        <translation>Cluster %1 ersetzt Sicherheitsgruppen in einer VPC, die CAPA erstellt. CAPA lässt das zu, scheitert dann aber beim Abgleich.</translation>
    </message>
    <message>
        <source>Cluster %1 is managed externally, so CAPA ignores the overrides of %2, and uses only its additional security groups.</source>
        <translation>Cluster %1 wird extern verwaltet. Daher ignoriert CAPA die Ersatzgruppen von %2 und verwendet nur die zusätzlichen Sicherheitsgruppen.</translation>
    </message>
    <message>
        <source>The machines of %1 do not have the role %2, so its override has no effect.</source>
        <translation>Die VMs von %1 haben die Rolle %2 nicht, daher ist deren Ersatzgruppe wirkungslos.</translation>
    </message>
    <message>
        <source>“%1” is not a role, so CAPA ignores that override. The roles are: %2.</source>
        <translation>„%1“ ist keine Rolle, daher ignoriert CAPA diese Ersatzgruppe. Die Rollen sind: %2.</translation>
    </message>
    <message>
        <source>Machines in another VPC lack a security group override for one of their roles. A warning for partial overrides where the subnet may be in another VPC.</source>
        <translation>VMs in einer anderen VPC fehlt eine Ersatzgruppe für eine ihrer Rollen. Eine Warnung bei unvollständigen Ersatzgruppen, wenn das Subnetz in einer anderen VPC liegen kann.</translation>
    </message>
    <message>
        <source>Machines in another VPC have additional security groups in the place of overrides.</source>
        <translation>VMs in einer anderen VPC haben zusätzliche Sicherheitsgruppen anstelle von Ersatzgruppen.</translation>
    </message>
    <message>
        <source>A cluster overrides security groups in a VPC that CAPA creates.</source>
        <translation>Ein Cluster ersetzt Sicherheitsgruppen in einer VPC, die CAPA erstellt.</translation>
    </message>
    <message>
        <source>An override or an additional security group belongs to another VPC than its machines or its cluster.</source>
        <translation>Eine Ersatzgruppe oder eine zusätzliche Sicherheitsgruppe gehört zu einer anderen VPC als ihre VMs oder ihr Cluster.</translation>
    </message>
    <message>
        <source>A key of securityGroupOverrides is not a role.</source>
        <translation>Ein Schlüssel von securityGroupOverrides ist keine Rolle.</translation>
    </message>
    <message>
        <source>Machines have overrides in an externally managed cluster. A note for a role that they do not have.</source>
        <translation>VMs haben Ersatzgruppen in einem extern verwalteten Cluster. Ein Hinweis bei einer Rolle, die sie nicht haben.</translation>
    </message>
    <message>
        <source>The failure domain of %1 is %2, but its subnet %3 is in %4, so CAPA finds no subnet for it.</source>
        <translation>Die Fehlerdomäne von %1 ist %2, das Subnetz %3 liegt aber in %4. Daher findet CAPA kein passendes Subnetz.</translation>
    </message>
    <message>
        <source>Cluster %1 has no public subnet in %2, the failure domain of %3.</source>
        <translation>Cluster %1 hat kein öffentliches Subnetz in %2, der Fehlerdomäne von %3.</translation>
    </message>
    <message>
        <source>Cluster %1 has no private subnet in %2, the failure domain of %3.</source>
        <translation>Cluster %1 hat kein privates Subnetz in %2, der Fehlerdomäne von %3.</translation>
    </message>
    <message>
        <source>Let CAPA choose the zone</source>
        <translation>CAPA die Zone wählen lassen</translation>
    </message>
    <message>
        <source>Cluster %1 has no public subnet for the machines of %2.</source>
        <translation>Cluster %1 hat kein öffentliches Subnetz für die VMs von %2.</translation>
    </message>
    <message>
        <source>Cluster %1 has no private subnet for the machines of %2.</source>
        <translation>Cluster %1 hat kein privates Subnetz für die VMs von %2.</translation>
    </message>
    <message>
        <source>No subnet of VPC %1 passes the filters and the failure domain of %2.</source>
        <translation>Kein Subnetz der VPC %1 passt zu den Filtern und der Fehlerdomäne von %2.</translation>
    </message>
    <message>
        <source>The subnet filters of %1 name no VPC. CAPA looks in the whole region, and prefers a match in the cluster&apos;s own VPC. Add “vpc-id”.</source>
        <translation>Die Subnetzfilter von %1 nennen keine VPC. CAPA sucht in der ganzen Region und bevorzugt einen Treffer in der eigenen VPC des Clusters. Fügen Sie „vpc-id“ hinzu.</translation>
    </message>
    <message>
        <source>Add the filter vpc-id</source>
        <translation>Filter vpc-id hinzufügen</translation>
    </message>
    <message>
        <source>With a public IP, CAPA takes only public subnets that the cluster lists, so %1 cannot launch in another VPC.</source>
        <translation>Mit öffentlicher IP verwendet CAPA nur öffentliche Subnetze, die der Cluster aufführt. Daher kann %1 nicht in einer anderen VPC starten.</translation>
    </message>
    <message>
        <source>With a public IP, CAPA takes only public subnets, and %1 is private.</source>
        <translation>Mit öffentlicher IP verwendet CAPA nur öffentliche Subnetze, %1 ist aber privat.</translation>
    </message>
    <message>
        <source>With a public IP, CAPA takes only public subnets that the cluster lists, and %1 is not among them.</source>
        <translation>Mit öffentlicher IP verwendet CAPA nur öffentliche Subnetze, die der Cluster aufführt, und %1 gehört nicht dazu.</translation>
    </message>
    <message>
        <source>Do without public IPs</source>
        <translation>Auf öffentliche IPs verzichten</translation>
    </message>
    <message>
        <source>The control plane of %1 is in another VPC than the cluster and its load balancer. CAPA documents that only for workers.</source>
        <translation>Die Steuerungsebene von %1 liegt in einer anderen VPC als der Cluster und sein Load Balancer. CAPA dokumentiert das nur für Worker.</translation>
    </message>
    <message>
        <source>Subnet filters that are meant for another VPC do not include vpc-id.</source>
        <translation>Subnetzfilter, die für eine andere VPC gedacht sind, enthalten vpc-id nicht.</translation>
    </message>
    <message>
        <source>Machines with public IPs are in another VPC, or in a private subnet. A warning for a subnet that the cluster does not list.</source>
        <translation>VMs mit öffentlichen IPs liegen in einer anderen VPC oder in einem privaten Subnetz. Eine Warnung bei einem Subnetz, das der Cluster nicht aufführt.</translation>
    </message>
    <message>
        <source>The control plane&apos;s machines are in another VPC than the cluster.</source>
        <translation>Die VMs der Steuerungsebene liegen in einer anderen VPC als der Cluster.</translation>
    </message>
    <message>
        <source>%1 belongs to VPC %2, and cannot be used in %3.</source>
        <translation>%1 gehört zu VPC %2 und lässt sich in %3 nicht verwenden.</translation>
    </message>
    <message>
        <source>Peering %1 joins %2 and %3, so a route of %4 cannot use it.</source>
        <translation>Peering %1 verbindet %2 und %3, daher kann eine Route von %4 es nicht verwenden.</translation>
    </message>
    <message>
        <source>Route %1 leads nowhere. Give one of: %2.</source>
        <translation>Route %1 führt nirgendwohin. Geben Sie eines davon an: %2.</translation>
    </message>
    <message>
        <source>Route %1 has several targets (%2), and AWS takes one.</source>
        <translation>Route %1 hat mehrere Ziele (%2), AWS akzeptiert aber nur eines.</translation>
    </message>
    <message>
        <source>%1 lies in VPC %2 itself. AWS sends no part of that to a peering or an internet gateway.</source>
        <translation>%1 liegt in VPC %2 selbst. AWS leitet nichts davon an ein Peering oder ein Internet-Gateway.</translation>
    </message>
    <message>
        <source>%1 is an egress-only gateway, which carries no IPv4.</source>
        <translation>%1 ist ein Gateway nur für ausgehenden Verkehr und überträgt kein IPv4.</translation>
    </message>
    <message>
        <source>%1 is not in VPC %2. A peering carries no traffic beyond the other VPC.</source>
        <translation>%1 liegt nicht in VPC %2. Ein Peering überträgt keinen Datenverkehr über die andere VPC hinaus.</translation>
    </message>
    <message>
        <source>NAT gateway %1 stands in the private subnet %2, from which it cannot reach the internet.</source>
        <translation>NAT-Gateway %1 liegt im privaten Subnetz %2 und kann von dort das Internet nicht erreichen.</translation>
    </message>
    <message>
        <source>VPC %1 has the internet gateway %2 already, and AWS attaches only one.</source>
        <translation>VPC %1 hat bereits das Internet-Gateway %2, und AWS ordnet nur eines zu.</translation>
    </message>
    <message>
        <source>%1 is the main table of VPC %2 already.</source>
        <translation>%1 ist bereits die Haupttabelle der VPC %2.</translation>
    </message>
    <message>
        <source>Make it an ordinary table</source>
        <translation>Zu einer gewöhnlichen Tabelle machen</translation>
    </message>
    <message>
        <source>“%1” cannot be the id of %2, which would start with “%3”.</source>
        <translation>„%1“ kann nicht die ID von %2 sein, denn diese würde mit „%3“ beginnen.</translation>
    </message>
    <message>
        <source>%1 and %2 both have the id %3.</source>
        <translation>%1 und %2 haben beide die ID %3.</translation>
    </message>
    <message>
        <source>%1 (%2) overlaps %3 (%4), so AWS refuses to peer them, even if no subnet uses those addresses.</source>
        <translation>%1 (%2) überschneidet sich mit %3 (%4). Daher lehnt AWS ein Peering ab, auch wenn kein Subnetz diese Adressen verwendet.</translation>
    </message>
    <message>
        <source>Peerings %1 and %2 join the same VPCs. AWS takes one, which serves both directions.</source>
        <translation>Die Peerings %1 und %2 verbinden dieselben VPCs. AWS akzeptiert nur eines, das für beide Richtungen gilt.</translation>
    </message>
    <message>
        <source>Routes %1 and %2 both have the destination %3, and AWS takes only one.</source>
        <translation>Die Routen %1 und %2 haben beide den Zielbereich %3, AWS akzeptiert aber nur eine.</translation>
    </message>
    <message>
        <source>An id does not start as those of its kind do, or two resources have the same one.</source>
        <translation>Eine ID beginnt nicht so wie die IDs ihrer Art, oder zwei Ressourcen haben dieselbe.</translation>
    </message>
    <message>
        <source>A subnet, route, NAT gateway or cluster names a table, gateway, peering or subnet of another VPC.</source>
        <translation>Ein Subnetz, eine Route, ein NAT-Gateway oder ein Cluster nennt eine Tabelle, ein Gateway, ein Peering oder ein Subnetz einer anderen VPC.</translation>
    </message>
    <message>
        <source>A route has no target or several, or one that cannot serve its destination. A warning if it sends a peering what is not in the other VPC.</source>
        <translation>Eine Route hat kein Ziel, mehrere oder eines, das ihren Zielbereich nicht bedienen kann. Eine Warnung, wenn sie an ein Peering leitet, was nicht in der anderen VPC liegt.</translation>
    </message>
    <message>
        <source>A NAT gateway stands in a private subnet.</source>
        <translation>Ein NAT-Gateway liegt in einem privaten Subnetz.</translation>
    </message>
    <message>
        <source>A VPC has two internet gateways or two main route tables.</source>
        <translation>Eine VPC hat zwei Internet-Gateways oder zwei Haupt-Routingtabellen.</translation>
    </message>
    <message>
        <source>Rule %1 is for %2, and so needs a first port.</source>
        <translation>Regel %1 gilt für %2 und braucht daher einen ersten Port.</translation>
    </message>
    <message>
        <source>Rule %1 has the ICMP type or code %2, and AWS takes from %3 to %4.</source>
        <translation>Regel %1 hat den ICMP-Typ oder -Code %2, AWS akzeptiert aber nur %3 bis %4.</translation>
    </message>
    <message>
        <source>Rule %1 has the port %2, and AWS takes from %3 to %4.</source>
        <translation>Regel %1 hat den Port %2, AWS akzeptiert aber nur %3 bis %4.</translation>
    </message>
    <message>
        <source>The ports of rule %1 run backwards, from %2 to %3.</source>
        <translation>Die Ports der Regel %1 laufen rückwärts, von %2 bis %3.</translation>
    </message>
    <message>
        <source>Swap the ports</source>
        <translation>Ports tauschen</translation>
    </message>
    <message>
        <source>Split it into a rule for each</source>
        <translation>In je eine Regel aufteilen</translation>
    </message>
    <message>
        <source>Rule %1 has several sorts of source. CAPA takes ranges, or groups and roles, or the NAT gateways.</source>
        <translation>Regel %1 hat mehrere Arten von Quellen. CAPA akzeptiert entweder Bereiche oder Gruppen und Rollen oder die NAT-Gateways.</translation>
    </message>
    <message>
        <source>Only a group that CAPA creates can name a cluster&apos;s roles or NAT gateways. Give rule %1 ranges or groups.</source>
        <translation>Nur eine von CAPA erstellte Gruppe kann die Rollen oder NAT-Gateways eines Clusters nennen. Geben Sie für Regel %1 Bereiche oder Gruppen an.</translation>
    </message>
    <message>
        <source>Rule %1 names neither a range nor a group, so it allows nothing.</source>
        <translation>Regel %1 nennt weder einen Bereich noch eine Gruppe und lässt daher nichts zu.</translation>
    </message>
    <message>
        <source>Group %1 is in %2. A rule can name only groups of its own region, so name that VPC&apos;s range.</source>
        <translation>Gruppe %1 liegt in %2. Eine Regel kann nur Gruppen ihrer eigenen Region nennen. Geben Sie daher den Bereich jener VPC an.</translation>
    </message>
    <message>
        <source>Group %1 is in %2, and the design has no peering of that with %3. AWS refuses the rule until the two are connected.</source>
        <translation>Gruppe %1 liegt in %2, und der Entwurf hat kein Peering dieser VPC mit %3. AWS lehnt die Regel ab, bis beide verbunden sind.</translation>
    </message>
    <message>
        <source>CAPA writes no outbound rules, so %1 is not part of the template.</source>
        <translation>CAPA schreibt keine ausgehenden Regeln, daher ist %1 nicht Teil der Vorlage.</translation>
    </message>
    <message>
        <source>CAPA has no field for rules in its %1 group, so %2 is not part of the template. Put it in the node group, or in an additional group.</source>
        <translation>CAPA hat kein Feld für Regeln in seiner Gruppe %1, daher ist %2 nicht Teil der Vorlage. Legen Sie die Regel in die Gruppe node oder in eine zusätzliche Gruppe.</translation>
    </message>
    <message>
        <source>A security or CNI rule lacks its port, or its ports are out of range or run backwards.</source>
        <translation>Einer Sicherheits- oder CNI-Regel fehlt der Port, oder ihre Ports liegen außerhalb des zulässigen Bereichs oder laufen rückwärts.</translation>
    </message>
    <message>
        <source>A rule has no source that AWS can use, or names a group of another region. A warning for a group of a VPC that is not peered.</source>
        <translation>Eine Regel hat keine Quelle, die AWS verwenden kann, oder nennt eine Gruppe einer anderen Region. Eine Warnung bei einer Gruppe einer VPC ohne Peering.</translation>
    </message>
    <message>
        <source>A rule that CAPA writes mixes ranges, groups and the NAT gateways&apos; addresses.</source>
        <translation>Eine von CAPA geschriebene Regel mischt Bereiche, Gruppen und die Adressen der NAT-Gateways.</translation>
    </message>
    <message>
        <source>One of CAPA&apos;s groups has a rule for which CAPA has no field: an outbound one, or any in the lb or bastion group.</source>
        <translation>Eine der CAPA-Gruppen hat eine Regel, für die CAPA kein Feld hat: eine ausgehende oder eine beliebige in der Gruppe lb oder bastion.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a zone in %2, such as %3.</source>
        <translation>„%1“ ist kein Name einer Zone in %2, wie etwa %3.</translation>
    </message>
    <message>
        <source>Subnet %1 is in an edge zone, so CAPA needs the name of its parent zone.</source>
        <translation>Subnetz %1 liegt in einer Edge-Zone, daher braucht CAPA den Namen der übergeordneten Zone.</translation>
    </message>
    <message>
        <source>Add a public subnet at %1</source>
        <translation>Öffentliches Subnetz %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add public subnets at %1</source>
        <translation>Öffentliche Subnetze %1 hinzufügen</translation>
    </message>
    <message>
        <source>VPC %1 has no public subnet. CAPA needs one in a VPC that it creates, even for an internal API server.</source>
        <translation>VPC %1 hat kein öffentliches Subnetz. CAPA braucht in einer selbst erstellten VPC eines, auch bei einem internen API-Server.</translation>
    </message>
    <message>
        <source>The API server of cluster %1 faces the internet, but has no public subnet for its load balancer.</source>
        <translation>Der API-Server des Clusters %1 ist mit dem Internet verbunden, hat aber kein öffentliches Subnetz für seinen Load Balancer.</translation>
    </message>
    <message>
        <source>Make the API server internal</source>
        <translation>API-Server intern machen</translation>
    </message>
    <message>
        <source>Private subnet %1 is in %2, which has no public subnet. CAPA needs one there for the NAT gateway.</source>
        <translation>Das private Subnetz %1 liegt in %2, wo es kein öffentliches Subnetz gibt. CAPA braucht dort eines für das NAT-Gateway.</translation>
    </message>
    <message>
        <source>%1 looks like the id of an existing subnet, but CAPA is to create the VPC, as that has no id.</source>
        <translation>%1 sieht aus wie die ID eines vorhandenen Subnetzes, aber CAPA soll die VPC erstellen, da sie keine ID hat.</translation>
    </message>
    <message>
        <source>CAPA takes “%1” for an id, as it starts with “subnet-”, and gives the new subnet another name.</source>
        <translation>CAPA hält „%1“ für eine ID, da der Name mit „subnet-“ beginnt, und benennt das neue Subnetz anders.</translation>
    </message>
    <message>
        <source>Cluster %1 uses the existing VPC %2, but lists none of its subnets. CAPA neither finds nor creates any.</source>
        <translation>Cluster %1 verwendet die vorhandene VPC %2, führt aber keines ihrer Subnetze auf. CAPA findet keine und erstellt auch keine.</translation>
    </message>
    <message>
        <source>CAPA creates no subnet in the existing VPC %1, so %2 must be there before the cluster.</source>
        <translation>CAPA erstellt in der vorhandenen VPC %1 kein Subnetz, daher muss %2 vor dem Cluster vorhanden sein.</translation>
    </message>
    <message>
        <source>Mark it as existing</source>
        <translation>Als vorhanden markieren</translation>
    </message>
    <message>
        <source>Subnet %1 exists already, but CAPA is to create its VPC. Give %2 its id.</source>
        <translation>Subnetz %1 ist bereits vorhanden, aber CAPA soll seine VPC erstellen. Geben Sie die ID von %2 an.</translation>
    </message>
    <message>
        <source>CAPA creates VPC %1 for cluster %2, and would create another for %3. Clusters can share only a VPC that has an id.</source>
        <translation>CAPA erstellt VPC %1 für Cluster %2 und würde für %3 eine weitere erstellen. Cluster können nur eine VPC mit ID gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>The zone of a subnet or a machine group is not one of its region&apos;s.</source>
        <translation>Die Zone eines Subnetzes oder einer VM-Gruppe gehört nicht zur jeweiligen Region.</translation>
    </message>
    <message>
        <source>A cluster&apos;s subnet in a local or a Wavelength zone does not name its parent zone.</source>
        <translation>Ein Subnetz eines Clusters in einer Local Zone oder Wavelength-Zone nennt seine übergeordnete Zone nicht.</translation>
    </message>
    <message>
        <source>A VPC that CAPA creates has no public subnet. A warning for an internet-facing API server in an existing VPC without one.</source>
        <translation>Eine von CAPA erstellte VPC hat kein öffentliches Subnetz. Eine Warnung bei einem mit dem Internet verbundenen API-Server in einer vorhandenen VPC ohne ein solches.</translation>
    </message>
    <message>
        <source>A private subnet that CAPA creates has no public subnet in its zone for the NAT gateway.</source>
        <translation>Ein von CAPA erstelltes privates Subnetz hat in seiner Zone kein öffentliches Subnetz für das NAT-Gateway.</translation>
    </message>
    <message>
        <source>The name of a subnet that CAPA creates starts with “subnet-”, as an id does.</source>
        <translation>Der Name eines von CAPA erstellten Subnetzes beginnt wie eine ID mit „subnet-“.</translation>
    </message>
    <message>
        <source>A cluster in an existing VPC lists no subnet. A warning for a new subnet in an existing VPC, or an existing subnet in a new one.</source>
        <translation>Ein Cluster in einer vorhandenen VPC führt kein Subnetz auf. Eine Warnung bei einem neuen Subnetz in einer vorhandenen VPC oder einem vorhandenen Subnetz in einer neuen.</translation>
    </message>
    <message>
        <source>Two clusters name one VPC that CAPA is to create.</source>
        <translation>Zwei Cluster nennen dieselbe VPC, die CAPA erstellen soll.</translation>
    </message>
    <message>
        <source>Security group %1 exists already, so the design cannot show that it lets in what the cluster needs from %2: %3.</source>
        <translation>Sicherheitsgruppe %1 ist bereits vorhanden. Daher kann der Entwurf nicht zeigen, dass sie von %2 hereinlässt, was der Cluster braucht: %3.</translation>
    </message>
    <message>
        <source>Security group %1 does not let in what the cluster needs from %2: %3.</source>
        <translation>Sicherheitsgruppe %1 lässt von %2 nicht herein, was der Cluster braucht: %3.</translation>
    </message>
    <message>
        <source>Security group %1 does not let out what the cluster needs to %2: %3.</source>
        <translation>Sicherheitsgruppe %1 lässt zu %2 nicht hinaus, was der Cluster braucht: %3.</translation>
    </message>
    <message>
        <source>Leave the default route to CAPA</source>
        <translation>Standardroute CAPA überlassen</translation>
    </message>
    <message>
        <source>Route through NAT gateway %1</source>
        <translation>Über NAT-Gateway %1 leiten</translation>
    </message>
    <message>
        <source>Add a NAT gateway to %1</source>
        <translation>NAT-Gateway zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Machine group %1 can start only if subnet %2 gives its machines public IPs, as it has no NAT gateway.</source>
        <translation>VM-Gruppe %1 kann nur starten, wenn Subnetz %2 seinen VMs öffentliche IPs gibt, da es kein NAT-Gateway hat.</translation>
    </message>
    <message>
        <source>Machine group %1 cannot reach the internet, where the API server, images and AWS&apos;s APIs are. %2</source>
        <translation>VM-Gruppe %1 kann das Internet nicht erreichen, wo der API-Server, die Images und die AWS-APIs liegen. %2</translation>
    </message>
    <message>
        <source>Machine group %1 cannot reach the internet, so it needs VPC endpoints for images and AWS&apos;s APIs. %2</source>
        <translation>VM-Gruppe %1 kann das Internet nicht erreichen und braucht daher VPC-Endpunkte für Images und die AWS-APIs. %2</translation>
    </message>
    <message>
        <source>Machine group %1 cannot reach the API server: security group %2 does not admit the public addresses of VPC %3.</source>
        <translation>VM-Gruppe %1 kann den API-Server nicht erreichen: Sicherheitsgruppe %2 lässt die öffentlichen Adressen der VPC %3 nicht zu.</translation>
    </message>
    <message>
        <source>Machine group %1 reaches the API server only if the ranges in security group %2 hold the public addresses of VPC %3.</source>
        <translation>VM-Gruppe %1 erreicht den API-Server nur, wenn die Bereiche in Sicherheitsgruppe %2 die öffentlichen Adressen der VPC %3 enthalten.</translation>
    </message>
    <message>
        <source>Machine group %1 in VPC %2 has no path to the control plane and the nodes in VPC %3.</source>
        <translation>VM-Gruppe %1 in VPC %2 hat keinen Pfad zur Steuerungsebene und zu den Knoten in VPC %3.</translation>
    </message>
    <message>
        <source>Machine group %1 in VPC %2 has no path to the cluster&apos;s nodes in VPC %3.</source>
        <translation>VM-Gruppe %1 in VPC %2 hat keinen Pfad zu den Knoten des Clusters in VPC %3.</translation>
    </message>
    <message>
        <source>%1 Their addresses overlap, so they cannot be peered.</source>
        <translation>%1 Ihre Adressen überschneiden sich, daher ist kein Peering möglich.</translation>
    </message>
    <message>
        <source>They are not peered, and no route leads from one to the other.</source>
        <translation>Sie haben kein Peering, und keine Route führt von der einen zur anderen.</translation>
    </message>
    <message>
        <source>The design cannot prove the path between machine group %1 in VPC %2 and VPC %3. %4</source>
        <translation>Der Entwurf kann den Pfad zwischen VM-Gruppe %1 in VPC %2 und VPC %3 nicht nachweisen. %4</translation>
    </message>
    <message>
        <source>It does not show the addresses of all their subnets.</source>
        <translation>Er zeigt nicht die Adressen aller ihrer Subnetze.</translation>
    </message>
    <message>
        <source>The machines of cluster %1 cannot reach each other. %2</source>
        <translation>Die VMs des Clusters %1 können einander nicht erreichen. %2</translation>
    </message>
    <message>
        <source>The VPC of machine group %1 is not drawn, so its path to the control plane is not checked. In another VPC it needs a peering or a transit gateway, routes on both sides, rules for TCP 6443, 10250 and the CNI, and its own way to the internet.</source>
        <translation>Die VPC der VM-Gruppe %1 ist nicht gezeichnet, daher wird ihr Pfad zur Steuerungsebene nicht geprüft. In einer anderen VPC braucht sie ein Peering oder ein Transit Gateway, Routen auf beiden Seiten, Regeln für TCP 6443, 10250 und das CNI sowie einen eigenen Weg ins Internet.</translation>
    </message>
    <message>
        <source>The machines of a cluster have no peering between their VPCs, or no route to each other. A note if the design cannot tell.</source>
        <translation>Die VMs eines Clusters haben kein Peering zwischen ihren VPCs oder keine Route zueinander. Ein Hinweis, wenn der Entwurf das offenlässt.</translation>
    </message>
    <message>
        <source>Security groups do not allow what a cluster&apos;s machines need of each other: the API, etcd, the kubelet or the CNI&apos;s protocols.</source>
        <translation>Sicherheitsgruppen lassen nicht zu, was die VMs eines Clusters untereinander brauchen: die API, etcd, das Kubelet oder die Protokolle des CNI.</translation>
    </message>
    <message>
        <source>Machines cannot reach the internet, for images, AWS&apos;s APIs and an internet-facing API server.</source>
        <translation>VMs können das Internet nicht erreichen, das sie für Images, die AWS-APIs und einen mit dem Internet verbundenen API-Server brauchen.</translation>
    </message>
    <message>
        <source>An internet-facing load balancer does not admit the public addresses that a cluster&apos;s own machines leave with.</source>
        <translation>Ein mit dem Internet verbundener Load Balancer lässt die öffentlichen Adressen nicht zu, mit denen die eigenen VMs eines Clusters nach außen gehen.</translation>
    </message>
    <message>
        <source>An IPAM pool needs an id or a name.</source>
        <translation>Ein IPAM-Pool braucht eine ID oder einen Namen.</translation>
    </message>
    <message>
        <source>CAPA takes a cidrBlock or an ipamPool, not both.</source>
        <translation>CAPA akzeptiert cidrBlock oder ipamPool, aber nicht beides.</translation>
    </message>
    <message>
        <source>“%1” is not the id of a public IPv4 pool, which starts with “ipv4pool-ec2-”.</source>
        <translation>„%1“ ist keine ID eines öffentlichen IPv4-Pools, denn diese beginnt mit „ipv4pool-ec2-“.</translation>
    </message>
    <message>
        <source>A publicIpv4Pool needs a publicIpv4PoolFallbackOrder.</source>
        <translation>publicIpv4Pool erfordert publicIpv4PoolFallbackOrder.</translation>
    </message>
    <message>
        <source>A publicIpv4PoolFallbackOrder needs a publicIpv4Pool.</source>
        <translation>publicIpv4PoolFallbackOrder erfordert publicIpv4Pool.</translation>
    </message>
    <message>
        <source>Bastion %1 is to have no inbound rules, and has allowed ranges. CAPA refuses the two together.</source>
        <translation>Bastion %1 soll keine eingehenden Regeln haben, hat aber zulässige Bereiche. Beides zusammen lehnt CAPA ab.</translation>
    </message>
    <message>
        <source>Allow the ranges</source>
        <translation>Bereiche zulassen</translation>
    </message>
    <message>
        <source>Remove the ranges</source>
        <translation>Bereiche entfernen</translation>
    </message>
    <message>
        <source>CAPA takes disableIngressRules or allowedCIDRBlocks, not both.</source>
        <translation>CAPA akzeptiert disableIngressRules oder allowedCIDRBlocks, aber nicht beides.</translation>
    </message>
    <message>
        <source>CAPA refuses the load balancer name “%1”. Use at most 32 letters, digits and “-”, with no “-” at either end.</source>
        <translation>CAPA lehnt den Load-Balancer-Namen „%1“ ab. Verwenden Sie höchstens 32 Buchstaben, Ziffern und „-“, ohne „-“ am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>The load balancer of cluster %1 is disabled, so CAPA refuses “%2”.</source>
        <translation>Der Load Balancer des Clusters %1 ist deaktiviert, daher lehnt CAPA „%2“ ab.</translation>
    </message>
    <message>
        <source>A secondary load balancer needs a name of its own.</source>
        <translation>Ein sekundärer Load Balancer braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>A secondary load balancer must be of the type nlb.</source>
        <translation>Ein sekundärer Load Balancer muss vom Typ nlb sein.</translation>
    </message>
    <message>
        <source>Both load balancers are %1. A secondary one must have the other scheme.</source>
        <translation>Beide Load Balancer sind %1. Ein sekundärer muss das andere Schema haben.</translation>
    </message>
    <message>
        <source>A classic load balancer has no target groups, so CAPA refuses “targetGroupIPType”.</source>
        <translation>Ein Classic Load Balancer hat keine Zielgruppen, daher lehnt CAPA „targetGroupIPType“ ab.</translation>
    </message>
    <message>
        <source>IPv6 targets need a VPC with IPv6.</source>
        <translation>IPv6-Ziele brauchen eine VPC mit IPv6.</translation>
    </message>
    <message>
        <source>Cluster %1 has a classic load balancer, which CAPA warns of, and means to drop.</source>
        <translation>Cluster %1 hat einen Classic Load Balancer. CAPA warnt davor und will die Unterstützung einstellen.</translation>
    </message>
    <message>
        <source>Use a network load balancer</source>
        <translation>Network Load Balancer verwenden</translation>
    </message>
    <message>
        <source>An additional security group takes an id or filters, not both.</source>
        <translation>Eine zusätzliche Sicherheitsgruppe hat eine ID oder Filter, aber nicht beides.</translation>
    </message>
    <message>
        <source>The API server port of %1 is %2, and must be from %3 to %4.</source>
        <translation>Der API-Server-Port von %1 ist %2, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>CAPA needs at least one zone for the default subnets.</source>
        <translation>CAPA braucht für die Standardsubnetze mindestens eine Zone.</translation>
    </message>
    <message>
        <source>%1 cannot have %2 machines.</source>
        <translation>%1 kann nicht %2 VMs haben.</translation>
    </message>
    <message>
        <source>The API server&apos;s port, the number of zones or a number of machines is out of range.</source>
        <translation>Der Port des API-Servers, die Anzahl der Zonen oder eine Anzahl von VMs liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>An IPAM pool has neither an id nor a name, or stands beside a cidrBlock.</source>
        <translation>Ein IPAM-Pool hat weder ID noch Namen oder ist zusammen mit cidrBlock angegeben.</translation>
    </message>
    <message>
        <source>A public IPv4 pool has no valid id, or it or its fallback order is given without the other.</source>
        <translation>Ein öffentlicher IPv4-Pool hat keine gültige ID, oder von Pool und Fallback-Reihenfolge ist nur eines angegeben.</translation>
    </message>
    <message>
        <source>A bastion host without inbound rules has allowed ranges.</source>
        <translation>Ein Bastion-Host ohne eingehende Regeln hat zulässige Bereiche.</translation>
    </message>
    <message>
        <source>The API server has a classic load balancer, as it does by default.</source>
        <translation>Der API-Server hat einen Classic Load Balancer, wie es der Standard ist.</translation>
    </message>
    <message>
        <source>An additional security group has both an id and filters.</source>
        <translation>Eine zusätzliche Sicherheitsgruppe hat sowohl eine ID als auch Filter.</translation>
    </message>
    <message>
        <source>Make it a list</source>
        <translation>In eine Liste umwandeln</translation>
    </message>
    <message>
        <source>CAPA needs a description, a protocol and both ports in every rule, and %1 lacks: %2.</source>
        <translation>CAPA braucht in jeder Regel eine Beschreibung, ein Protokoll und beide Ports. Bei %1 fehlt: %2.</translation>
    </message>
    <message>
        <source>Fill in what is missing</source>
        <translation>Fehlendes ergänzen</translation>
    </message>
    <message>
        <source>An AWSCluster, an AWSManagedControlPlane, an AWSMachine or a template of one has a field that CAPA does not. A warning at the top of the spec, if it resembles none.</source>
        <translation>Ein AWSCluster, eine AWSManagedControlPlane, eine AWSMachine oder eine Vorlage dafür hat ein Feld, das CAPA nicht kennt. Eine Warnung auf der obersten Ebene von spec, wenn es keinem bekannten ähnelt.</translation>
    </message>
    <message>
        <source>A value in such an object has the wrong type, as a protocol number without quotes has.</source>
        <translation>Ein Wert in einem solchen Objekt hat den falschen Typ, etwa eine Protokollnummer ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>A value in such an object that Netloom does not draw is not a choice, in bounds or a range where it must be.</source>
        <translation>Ein Wert in einem solchen Objekt, den Netloom nicht zeichnet, ist keine der Auswahlmöglichkeiten, liegt außerhalb der Grenzen oder ist kein Bereich, wo dies verlangt wird.</translation>
    </message>
    <message>
        <source>A rule in such an object lacks its description or one of its ports.</source>
        <translation>Einer Regel in einem solchen Objekt fehlt die Beschreibung oder einer ihrer Ports.</translation>
    </message>
    <message>
        <source>A field that the cloud needs is empty, a bastion lacks its subnet or public IP, or a grant has not exactly one scope. A warning for a manifest that leaves its region to the resource group.</source>
        <translation>Ein Feld, das die Cloud benötigt, ist leer, einer Bastion fehlt Subnetz oder öffentliche IP, oder eine Rollenzuweisung hat nicht genau einen Geltungsbereich. Eine Warnung bei einem Manifest, das seine Region der Ressourcengruppe überlässt.</translation>
    </message>
    <message>
        <source>The pod or service range overlaps the other, the vnet or VPC, a peer or a range in use elsewhere.</source>
        <translation>Der Pod- oder Dienstbereich überschneidet sich mit dem jeweils anderen, dem VNet oder der VPC, einem Peer oder einem extern belegten Bereich.</translation>
    </message>
    <message>
        <source>A vnet, VPC, security group, route table, cluster, pool, machine or region holds more than the cloud&apos;s usual limit.</source>
        <translation>Ein VNet, eine VPC, eine Sicherheitsgruppe, eine Routingtabelle, ein Cluster, ein Pool, eine VM oder eine Region überschreitet den üblichen Grenzwert der Cloud.</translation>
    </message>
    <message>
        <source>Another %1 beside this one is already called “%2”.</source>
        <translation>Eine andere Ressource der Art %1 an derselben Stelle heißt bereits „%2“.</translation>
    </message>
    <message>
        <source>A name has the wrong length or characters. An error for vnets, subnets, peerings and clusters, and a warning for Azure&apos;s other kinds.</source>
        <translation>Ein Name hat die falsche Länge oder unzulässige Zeichen. Ein Fehler bei VNets, Subnetzen, Peerings und Clustern, bei den anderen Azure-Arten eine Warnung.</translation>
    </message>
    <message>
        <source>The address space of a vnet or a VPC meets a range that is in use elsewhere.</source>
        <translation>Der Adressraum eines VNets oder einer VPC überschneidet sich mit einem extern belegten Bereich.</translation>
    </message>
    <message>
        <source>The address spaces of two peered vnets or VPCs overlap.</source>
        <translation>Die Adressräume zweier per Peering verbundener VNets oder VPCs überschneiden sich.</translation>
    </message>
    <message>
        <source>A network is peered with itself, or twice with the same one. A warning in Azure.</source>
        <translation>Ein Netzwerk hat ein Peering mit sich selbst oder zwei mit demselben Netzwerk. In Azure eine Warnung.</translation>
    </message>
    <message>
        <source>A vnet, subnet, pod, service or external range, or any range in AWS, is not an address and a length, or a subnet has no range.</source>
        <translation>Ein VNet-, Subnetz-, Pod-, Dienst- oder externer Bereich oder ein beliebiger Bereich in AWS besteht nicht aus Adresse und Länge, oder ein Subnetz hat keinen Bereich.</translation>
    </message>
    <message>
        <source>A range has bits set after its length, as in 10.0.2.0/22. A warning for routes, clusters and external ranges, and in AWS.</source>
        <translation>In einem Bereich sind Bits hinter der Präfixlänge gesetzt, wie in 10.0.2.0/22. Eine Warnung bei Routen, Clustern und externen Bereichen sowie in AWS.</translation>
    </message>
    <message>
        <source>“%1” names “%2”, but the design has no such %3, and an id would start with “%4”.</source>
        <translation>„%1“ nennt „%2“, aber der Entwurf hat keine solche Ressource der Art %3, und eine ID würde mit „%4“ beginnen.</translation>
    </message>
    <message>
        <source>A security group, route table, NAT gateway, bastion, private endpoint or cluster is not in its vnet&apos;s region, or a public IP or prefix is not in its user&apos;s. In AWS, a cluster or its machines are in a VPC of another region.</source>
        <translation>Eine Sicherheitsgruppe, eine Routingtabelle, ein NAT-Gateway, eine Bastion, ein privater Endpunkt oder ein Cluster liegt nicht in der Region des VNets, oder eine öffentliche IP oder ein Präfix nicht in der der nutzenden Ressource. In AWS liegen ein Cluster oder seine VMs in einer VPC einer anderen Region.</translation>
    </message>
    <message>
        <source>%1 %2 adds %3 by default.</source>
        <translation>%1 %2 fügt %3 standardmäßig hinzu.</translation>
    </message>
    <message>
        <source>%1 %2 adds that value by default.</source>
        <translation>%1 %2 fügt diesen Wert standardmäßig hinzu.</translation>
    </message>
    <message>
        <source>Two routes of one table have the same destination. A warning in Azure.</source>
        <translation>Zwei Routen einer Tabelle haben dasselbe Ziel. In Azure eine Warnung.</translation>
    </message>
    <message>
        <source>CAPA&apos;s admission</source>
        <translation>Zulassungsprüfung von CAPA</translation>
    </message>
    <message>
        <source>VPCs and their subnets</source>
        <translation>VPCs und ihre Subnetze</translation>
    </message>
    <message>
        <source>Routes and security groups in AWS</source>
        <translation>Routen und Sicherheitsgruppen in AWS</translation>
    </message>
    <message>
        <source>Machines in AWS</source>
        <translation>VMs in AWS</translation>
    </message>
    <message>
        <source>AWS cluster traffic</source>
        <translation>Datenverkehr von AWS-Clustern</translation>
    </message>
    <message>
        <source>“%1” is %2, and must be from %3 to %4.</source>
        <translation>„%1“ ist %2, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>Two subnets of one vnet or VPC share an address.</source>
        <translation>Zwei Subnetze eines VNets oder einer VPC haben eine Adresse gemeinsam.</translation>
    </message>
    <message>
        <source>An IPv4 subnet is smaller than a /29 or larger than a /2, or an IPv6 subnet is not a /64. In AWS, a subnet is not from /16 to /28, or has two ranges of one family.</source>
        <translation>Ein IPv4-Subnetz ist kleiner als ein /29 oder größer als ein /2, oder ein IPv6-Subnetz ist kein /64. In AWS liegt ein Subnetz nicht zwischen /16 und /28 oder hat zwei Bereiche derselben Familie.</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to peering %3.</source>
        <translation>Route %1 der Tabelle %2 leitet den Datenverkehr an das Peering %3.</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to NAT gateway %3.</source>
        <translation>Route %1 der Tabelle %2 leitet den Datenverkehr an das NAT-Gateway %3.</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to internet gateway %3.</source>
        <translation>Route %1 der Tabelle %2 leitet den Datenverkehr an das Internet-Gateway %3.</translation>
    </message>
    <message>
        <source>Route %1 of table %2 sends it to %3, beyond which the design shows nothing.</source>
        <translation>Route %1 der Tabelle %2 leitet den Datenverkehr an %3. Was dahinter liegt, zeigt der Entwurf nicht.</translation>
    </message>
    <message>
        <source>Subnet %1 has no route to it.</source>
        <translation>Subnetz %1 hat keine Route dorthin.</translation>
    </message>
    <message>
        <source>The local route for %1 keeps it in %2.</source>
        <translation>Die lokale Route für %1 hält den Datenverkehr in %2.</translation>
    </message>
    <message>
        <source>That gateway is in another VPC, and serves only its own.</source>
        <translation>Dieses Gateway liegt in einer anderen VPC und bedient nur seine eigene.</translation>
    </message>
    <message>
        <source>Subnet %1 is in VPC %2, whose addresses overlap those of %3.</source>
        <translation>Subnetz %1 liegt in VPC %2, deren Adressen sich mit denen von %3 überschneiden.</translation>
    </message>
    <message>
        <source>The design does not show the other side of peering %1.</source>
        <translation>Der Entwurf zeigt die Gegenseite des Peerings %1 nicht.</translation>
    </message>
    <message>
        <source>Peering %1 does not join %2 to anything.</source>
        <translation>Peering %1 verbindet %2 mit keiner anderen VPC.</translation>
    </message>
    <message>
        <source>AWS refuses peering %1, as the addresses of %2 and %3 overlap.</source>
        <translation>AWS lehnt das Peering %1 ab, da sich die Adressen von %2 und %3 überschneiden.</translation>
    </message>
    <message>
        <source>Subnet %1 is in VPC %2, and peering is not transitive.</source>
        <translation>Subnetz %1 liegt in VPC %2, und Peerings sind nicht transitiv.</translation>
    </message>
    <message>
        <source>It ends there, as a VPC cannot use the gateways of its peer.</source>
        <translation>Der Datenverkehr endet dort, da eine VPC die Gateways ihres Peers nicht nutzen kann.</translation>
    </message>
    <message>
        <source>A NAT gateway drops the reply to a connection that it has not seen.</source>
        <translation>Ein NAT-Gateway verwirft die Antwort auf eine Verbindung, die es nicht kennt.</translation>
    </message>
    <message>
        <source>A NAT gateway reaches only IPv4 addresses.</source>
        <translation>Ein NAT-Gateway erreicht nur IPv4-Adressen.</translation>
    </message>
    <message>
        <source>The design does not show in which subnet of the VPC that stands.</source>
        <translation>Der Entwurf zeigt nicht, in welchem Subnetz der VPC es liegt.</translation>
    </message>
    <message>
        <source>NAT gateway %1 passes it on by the routes of subnet %2 with a private address of its own, which is not followed.</source>
        <translation>NAT-Gateway %1 leitet den Datenverkehr mit einer eigenen privaten Adresse über die Routen des Subnetzes %2 weiter. Das wird nicht weiter verfolgt.</translation>
    </message>
    <message>
        <source>NAT gateway %1 stands in subnet %2, which has no route to an internet gateway.</source>
        <translation>NAT-Gateway %1 liegt in Subnetz %2, das keine Route zu einem Internet-Gateway hat.</translation>
    </message>
    <message>
        <source>A NAT gateway carries only TCP, UDP and ICMP.</source>
        <translation>Ein NAT-Gateway überträgt nur TCP, UDP und ICMP.</translation>
    </message>
    <message>
        <source>It leaves with the public address of NAT gateway %1 in subnet %2.</source>
        <translation>Der Datenverkehr geht mit der öffentlichen Adresse des NAT-Gateways %1 in Subnetz %2 hinaus.</translation>
    </message>
    <message>
        <source>It leaves with the public address of %1.</source>
        <translation>Der Datenverkehr geht mit der öffentlichen Adresse von %1 hinaus.</translation>
    </message>
    <message>
        <source>An internet gateway serves only what has a public IP, and %1 has none.</source>
        <translation>Ein Internet-Gateway bedient nur, was eine öffentliche IP hat, und %1 hat keine.</translation>
    </message>
    <message>
        <source>An internet gateway serves only what has a public IP, and the design does not show one for %1.</source>
        <translation>Ein Internet-Gateway bedient nur, was eine öffentliche IP hat, und der Entwurf zeigt für %1 keine.</translation>
    </message>
    <message>
        <source>Peering %1 joins the two VPCs, but each side needs a route to it.</source>
        <translation>Peering %1 verbindet die beiden VPCs, aber jede Seite braucht eine Route dorthin.</translation>
    </message>
    <message>
        <source>%1 is not peered with %2, and peering is not transitive.</source>
        <translation>%1 hat kein Peering mit %2, und Peerings sind nicht transitiv.</translation>
    </message>
    <message>
        <source>An egress-only gateway carries only IPv6.</source>
        <translation>Ein Gateway nur für ausgehenden Verkehr überträgt ausschließlich IPv6.</translation>
    </message>
    <message>
        <source>Security group %1 has no outbound rule, so it lets everything out.</source>
        <translation>Sicherheitsgruppe %1 hat keine ausgehende Regel und lässt daher alles hinaus.</translation>
    </message>
    <message>
        <source>Rule %1 of security group %2 allows only one type of ICMP.</source>
        <translation>Regel %1 der Sicherheitsgruppe %2 lässt nur einen ICMP-Typ zu.</translation>
    </message>
    <message>
        <source>The design does not show whether rule %1 of security group %2 covers %3.</source>
        <translation>Der Entwurf zeigt nicht, ob Regel %1 der Sicherheitsgruppe %2 auch %3 abdeckt.</translation>
    </message>
    <message>
        <source>Security groups are on machines, so subnet %1 has none. It is assumed that the receiver&apos;s let it in.</source>
        <translation>Sicherheitsgruppen gelten für VMs, daher hat Subnetz %1 keine. Es wird angenommen, dass die des Empfängers den Datenverkehr hereinlassen.</translation>
    </message>
    <message>
        <source>Security groups are on machines, so subnet %1 has none. It is assumed that the sender&apos;s let it out, and that no rule names them.</source>
        <translation>Sicherheitsgruppen gelten für VMs, daher hat Subnetz %1 keine. Es wird angenommen, dass die des Absenders den Datenverkehr hinauslassen und keine Regel sie nennt.</translation>
    </message>
    <message>
        <source>Security group %1 is in another VPC, so %2 cannot be launched until a group of its own VPC takes its place.</source>
        <translation>Sicherheitsgruppe %1 liegt in einer anderen VPC. Daher lässt sich %2 erst starten, wenn eine Gruppe der eigenen VPC sie ersetzt.</translation>
    </message>
    <message>
        <source>The design does not show all the security groups of %1.</source>
        <translation>Der Entwurf zeigt nicht alle Sicherheitsgruppen von %1.</translation>
    </message>
    <message>
        <source>No rule lets it into %1, whose security groups are: %2.</source>
        <translation>Keine Regel lässt den Datenverkehr zu %1 herein. Die Sicherheitsgruppen dort sind: %2.</translation>
    </message>
    <message>
        <source>No rule lets it out of %1, whose security groups are: %2.</source>
        <translation>Keine Regel lässt den Datenverkehr aus %1 hinaus. Die Sicherheitsgruppen dort sind: %2.</translation>
    </message>
    <message>
        <source>AWS&apos;s own services answer at such addresses, whatever routes and security groups say.</source>
        <translation>Unter solchen Adressen antworten die eigenen Dienste von AWS, unabhängig von Routen und Sicherheitsgruppen.</translation>
    </message>
    <message>
        <source>%1 has no public IP to be reached at.</source>
        <translation>%1 hat keine öffentliche IP und ist daher von außen nicht erreichbar.</translation>
    </message>
    <message>
        <source>Subnet %1 has no route to an internet gateway, so nothing gets in from the internet.</source>
        <translation>Subnetz %1 hat keine Route zu einem Internet-Gateway, daher kommt aus dem Internet nichts herein.</translation>
    </message>
    <message>
        <source>Egress-only gateway %1 lets no connection in.</source>
        <translation>Gateway %1 ist nur für ausgehenden Verkehr und lässt keine Verbindung herein.</translation>
    </message>
    <message>
        <source>It comes in through internet gateway %1, to the public address of %2.</source>
        <translation>Der Datenverkehr kommt über das Internet-Gateway %1 zur öffentlichen Adresse von %2 herein.</translation>
    </message>
    <message>
        <source>Internet gateway %1 lets it in only to a public IP, and the design does not show one for %2.</source>
        <translation>Internet-Gateway %1 lässt den Datenverkehr nur zu einer öffentlichen IP herein, und der Entwurf zeigt für %2 keine.</translation>
    </message>
    <message>
        <source>It arrives at the load balancer of cluster %1.</source>
        <translation>Der Datenverkehr kommt beim Load Balancer des Clusters %1 an.</translation>
    </message>
    <message>
        <source>But route %1 may win, as its destination is not known.</source>
        <translation>Route %1 kann aber Vorrang haben, da ihr Zielbereich nicht bekannt ist.</translation>
    </message>
    <message>
        <source>EKS runs the API server of cluster %1, outside the design.</source>
        <translation>EKS betreibt den API-Server des Clusters %1 außerhalb des Entwurfs.</translation>
    </message>
    <message>
        <source>The load balancer of cluster %1 is disabled, and the design does not show what takes its place.</source>
        <translation>Der Load Balancer des Clusters %1 ist deaktiviert, und der Entwurf zeigt nicht, was ihn ersetzt.</translation>
    </message>
    <message>
        <source>The scheme, type or port of the load balancer of cluster %1 is not known.</source>
        <translation>Schema, Typ oder Port des Load Balancers von Cluster %1 ist nicht bekannt.</translation>
    </message>
    <message>
        <source>It depends on the public address that AWS picks for %1, which the design does not show.</source>
        <translation>Es hängt von der öffentlichen Adresse ab, die AWS für %1 wählt und die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>One end is in Azure and the other in AWS, and the design does not show what joins the two.</source>
        <translation>Ein Ende liegt in Azure, das andere in AWS, und der Entwurf zeigt nicht, was beide verbindet.</translation>
    </message>
    <message>
        <source>Drag a virtual network or a VPC here to begin</source>
        <translation>Ziehen Sie zum Start ein virtuelles Netzwerk oder eine VPC hierher</translation>
    </message>
    <message>
        <source>Choose Azure or AWS above the palette. The network gets a free address range. Then drop subnets in it, and a route table, a bastion or a cluster on those.</source>
        <translation>Wählen Sie über der Palette Azure oder AWS. Das Netzwerk erhält einen freien Adressbereich. Legen Sie dann Subnetze darin ab und auf diesen eine Routingtabelle, eine Bastion oder einen Cluster.</translation>
    </message>
    <message>
        <source>Or open the ASO, CAPZ or CAPA manifests that you already have.</source>
        <translation>Oder öffnen Sie Ihre vorhandenen ASO-, CAPZ- oder CAPA-Manifeste.</translation>
    </message>
    <message>
        <source>Designs and manifests (*.yaml *.yml *.json *.netloom)</source>
        <translation>Entwürfe und Manifeste (*.yaml *.yml *.json *.netloom)</translation>
    </message>
    <message>
        <source>These files hold no network or cluster for Azure or AWS, so there is nothing to draw. Their objects are kept as they are.</source>
        <translation>Diese Dateien enthalten weder Netzwerk noch Cluster für Azure oder AWS, daher gibt es nichts zu zeichnen. Ihre Objekte bleiben unverändert.</translation>
    </message>
    <message>
        <source>%1’s default. Give a value to write your own.</source>
        <translation>Standard von %1. Geben Sie einen Wert ein, um einen eigenen festzulegen.</translation>
    </message>
    <message>
        <source>Security group overrides</source>
        <translation>Ersatz-Sicherheitsgruppen</translation>
    </message>
    <message>
        <source>Default subnets</source>
        <translation>Standardsubnetze</translation>
    </message>
    <message>
        <source>Besides the roles’ groups</source>
        <translation>Neben den Gruppen der Rollen</translation>
    </message>
    <message>
        <source>%1 may gain %2 to %3.</source>
        <translation>%1: %2 nach %3 kommt möglicherweise hinzu.</translation>
    </message>
    <message>
        <source>%1 may lose %2 to %3.</source>
        <translation>%1: %2 nach %3 geht möglicherweise verloren.</translation>
    </message>
    <message>
        <source>%1 can now send %2 to %3, which was unknown.</source>
        <translation>%1: %2 nach %3 kommt jetzt an, was zuvor unbekannt war.</translation>
    </message>
    <message>
        <source>%1 loses %2 to %3, if it passed before.</source>
        <translation>%1 verliert %2 nach %3, falls dies zuvor ankam.</translation>
    </message>
    <message>
        <source>%1 lose %2 to %3, if it passed before.</source>
        <translation>%1 verlieren %2 nach %3, falls dies zuvor ankam.</translation>
    </message>
    <message>
        <source>%1 loses %2 to %3.</source>
        <extracomment>%1 and %3 are subnets or the internet, and %2 is traffic such as &quot;TCP 443&quot;.</extracomment>
        <translation>%1 verliert %2 nach %3.</translation>
    </message>
    <message>
        <source>%1 lose %2 to %3.</source>
        <translation>%1 verlieren %2 nach %3.</translation>
    </message>
    <message>
        <source>%1 gains %2 to %3.</source>
        <translation>%1 gewinnt %2 nach %3.</translation>
    </message>
    <message>
        <source>%1 gain %2 to %3.</source>
        <translation>%1 gewinnen %2 nach %3.</translation>
    </message>
    <message>
        <source>%1 may gain %2 to each other.</source>
        <translation>%1 gewinnen möglicherweise %2 untereinander.</translation>
    </message>
    <message>
        <source>%1 may lose %2 to each other.</source>
        <translation>%1 verlieren möglicherweise %2 untereinander.</translation>
    </message>
    <message>
        <source>%1 lose %2 to each other, if it passed before.</source>
        <translation>%1 verlieren %2 untereinander, falls dies zuvor ankam.</translation>
    </message>
    <message>
        <source>%1 can now send %2 to each other, which was unknown.</source>
        <translation>%1 können einander jetzt %2 senden, was zuvor unbekannt war.</translation>
    </message>
    <message>
        <source>%1 lose %2 to each other.</source>
        <extracomment>%1 is several subnets, and %2 is traffic such as &quot;TCP 443&quot;.</extracomment>
        <translation>%1 verlieren %2 untereinander.</translation>
    </message>
    <message>
        <source>%1 gain %2 to each other.</source>
        <translation>%1 gewinnen %2 untereinander.</translation>
    </message>
    <message>
        <source>Unknown, now one-sided</source>
        <translation>Unbekannt, jetzt einseitig</translation>
    </message>
    <message>
        <source>An appliance now sees only one direction of some flows.</source>
        <translation>Eine Appliance sieht von einigen Datenflüssen jetzt nur noch eine Richtung.</translation>
    </message>
    <message>
        <source>This leaves out what each sends to itself.</source>
        <translation>Was jedes an sich selbst sendet, ist dabei ausgenommen.</translation>
    </message>
    <message>
        <source>The design has more than %1 resources. Split it into several.</source>
        <translation>Der Entwurf hat mehr als %1 Ressourcen. Teilen Sie ihn in mehrere auf.</translation>
    </message>
    <message>
        <source>This resource has more than %1 keys. Check their indentation.</source>
        <translation>Diese Ressource hat mehr als %1 Schlüssel. Prüfen Sie deren Einrückung.</translation>
    </message>
    <message>
        <source>The manifests hold more than %1 objects. Open fewer at once.</source>
        <translation>Die Manifeste enthalten mehr als %1 Objekte. Öffnen Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>With this file, the manifests hold more than %1 values. Open fewer at once.</source>
        <translation>Mit dieser Datei enthalten die Manifeste mehr als %1 Werte. Öffnen Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>The sheet has more than %1 lines. Split it into several.</source>
        <translation>Die Tabelle hat mehr als %1 Zeilen. Teilen Sie sie in mehrere auf.</translation>
    </message>
    <message>
        <source>This row has more than %1 columns.</source>
        <translation>Diese Zeile hat mehr als %1 Spalten.</translation>
    </message>
    <message>
        <source>The folder holds more than %1 YAML and JSON files. Open a part of it.</source>
        <translation>Der Ordner enthält mehr als %1 YAML- und JSON-Dateien. Öffnen Sie einen Teil davon.</translation>
    </message>
    <message>
        <source>With this one, the files are larger than %1 MB. Open fewer at once.</source>
        <translation>Mit dieser sind die Dateien größer als %1 MB. Öffnen Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>%1 “%2” in “%3”</source>
        <extracomment>%1 is a kind of resource, %2 its name, and %3 the name of what holds it.</extracomment>
        <translation>%1 „%2“ in „%3“</translation>
    </message>
    <message>
        <source>The placeholders in “%1” stand for more than %2 characters.</source>
        <translation>Die Platzhalter in „%1“ stehen für mehr als %2 Zeichen.</translation>
    </message>
    <message>
        <source>A file of variables may hold up to %1 MB, with its placeholders filled in.</source>
        <translation>Eine Variablendatei darf mit ausgefüllten Platzhaltern höchstens %1 MB enthalten.</translation>
    </message>
    <message>
        <source>%1 is too small for CAPA&apos;s default subnets: one would be %2, and AWS needs at least a /28.</source>
        <translation>%1 ist zu klein für die Standardsubnetze von CAPA: Eines wäre %2, und AWS verlangt mindestens ein /28.</translation>
    </message>
    <message>
        <source>CAPA refuses “%1” for pods. It takes a block from /16 to /28 in 100.64.0.0/10 or 198.19.0.0/16.</source>
        <translation>CAPA lehnt „%1“ für Pods ab. Zulässig ist ein Block von /16 bis /28 in 100.64.0.0/10 oder 198.19.0.0/16.</translation>
    </message>
    <message>
        <source>A VPC&apos;s block is not from /16 to /28, is reserved, overlaps another of its blocks, or is from another private range than they are. Or it is too small for CAPA&apos;s default subnets.</source>
        <translation>Ein Block einer VPC liegt nicht zwischen /16 und /28, ist reserviert, überschneidet sich mit einem anderen ihrer Blöcke oder stammt aus einem anderen privaten Bereich als diese. Oder er ist zu klein für die Standardsubnetze von CAPA.</translation>
    </message>
    <message>
        <source>The secondaryCidrBlock of an EKS cluster is not one that CAPA takes for pods.</source>
        <translation>Der secondaryCidrBlock eines EKS-Clusters ist keiner, den CAPA für Pods annimmt.</translation>
    </message>
    <message>
        <source>Security group %1 also serves %2 in the cluster&apos;s VPC, and the machines of %3 are in another. A group serves only in its own VPC.</source>
        <translation>Sicherheitsgruppe %1 dient auch %2 in der VPC des Clusters, und die VMs von %3 liegen in einer anderen. Eine Gruppe gilt nur in ihrer eigenen VPC.</translation>
    </message>
    <message>
        <source>Subnet %1 is tagged as secondary, so CAPA launches no machine of %2 there.</source>
        <translation>Subnetz %1 ist als sekundär markiert, daher startet CAPA dort keine VM von %2.</translation>
    </message>
    <message>
        <source>Subnet %1 does not pass the filters of %2. CAPA asks for both, and so finds no subnet.</source>
        <translation>Subnetz %1 erfüllt die Filter von %2 nicht. CAPA verlangt beides und findet daher kein Subnetz.</translation>
    </message>
    <message>
        <source>Remove the filters</source>
        <translation>Filter entfernen</translation>
    </message>
    <message>
        <source>“%1” is the subnet&apos;s name in the cluster. CAPA asks EC2 for that id, and finds none.</source>
        <translation>„%1“ ist der Name des Subnetzes im Cluster. CAPA fragt EC2 nach dieser ID und findet keine.</translation>
    </message>
    <message>
        <source>Name it as EC2 does</source>
        <translation>Wie in EC2 benennen</translation>
    </message>
    <message>
        <source>A machine group&apos;s failure domain or filters exclude its subnet, that is set aside for pods, or the cluster has no subnet for it. A warning if no subnet passes its filters, or its id is a name.</source>
        <translation>Die Fehlerdomäne oder die Filter einer VM-Gruppe schließen ihr Subnetz aus, dieses ist für Pods reserviert, oder der Cluster hat kein Subnetz für sie. Eine Warnung, wenn kein Subnetz ihre Filter erfüllt oder dessen ID ein Name ist.</translation>
    </message>
    <message>
        <source>CAPA&apos;s v1beta2 needs an id for each subnet: that of an existing one, or a name for a new one.</source>
        <translation>v1beta2 von CAPA benötigt für jedes Subnetz eine ID: die eines vorhandenen oder einen Namen für ein neues.</translation>
    </message>
    <message>
        <source>Subnet %1 is listed twice, which CAPA&apos;s v1beta2 refuses.</source>
        <translation>Subnetz %1 ist zweimal aufgeführt, was v1beta2 von CAPA ablehnt.</translation>
    </message>
    <message>
        <source>A subnet in such an object has no id, or is listed twice. A warning before v1beta2.</source>
        <translation>Ein Subnetz in einem solchen Objekt hat keine ID oder ist zweimal aufgeführt. Vor v1beta2 eine Warnung.</translation>
    </message>
    <message>
        <source>A load balancer has a bad name, settings though it is disabled, or a target IP type that it cannot have. A secondary one lacks a name, the type nlb or the other scheme, or mixes sources in a rule.</source>
        <translation>Ein Load Balancer hat einen ungültigen Namen, Einstellungen trotz Deaktivierung oder einen unzulässigen Ziel-IP-Typ. Einem sekundären fehlt ein Name, der Typ nlb oder das andere Schema, oder er mischt Quellen in einer Regel.</translation>
    </message>
    <message>
        <source>Route %1 drops the replies to traffic that cluster %2 needs: %3.</source>
        <translation>Route %1 verwirft die Antworten auf Datenverkehr, den Cluster %2 benötigt: %3.</translation>
    </message>
    <message>
        <source>The nodes of cluster %1 have no way out: they cannot reach their firewall at %2, as %3 is peered with %4 but not the other way.</source>
        <translation>Die Knoten von Cluster %1 haben keinen Weg nach außen: Sie erreichen ihre Firewall unter %2 nicht, da %3 ein Peering mit %4 hat, aber nicht umgekehrt.</translation>
    </message>
    <message>
        <source>The nodes of cluster %1 have no way out: their firewall at %2 is in no subnet of %3 or of a network peered with it.</source>
        <translation>Die Knoten von Cluster %1 haben keinen Weg nach außen: Ihre Firewall unter %2 liegt in keinem Subnetz von %3 oder eines per Peering damit verbundenen Netzwerks.</translation>
    </message>
    <message>
        <source>With userDefinedRouting, 0.0.0.0/0 does not lead to a gateway, or to an appliance that the nodes can reach.</source>
        <translation>Bei userDefinedRouting führt 0.0.0.0/0 weder zu einem Gateway noch zu einer Appliance, die die Knoten erreichen können.</translation>
    </message>
    <message>
        <source>%1 Its public address comes from %2.</source>
        <extracomment>%1 is a sentence, and %2 is the names of public IPs.</extracomment>
        <translation>%1 Die öffentliche Adresse stammt von %2.</translation>
    </message>
    <message>
        <source>Default rule %1 of security group %2 may decide, depending on which addresses Azure counts as %3.</source>
        <translation>Standardregel %1 der Sicherheitsgruppe %2 entscheidet möglicherweise, je nachdem, welche Adressen Azure zu %3 zählt.</translation>
    </message>
    <message>
        <source>Security group %1 lets it pass, as none of its rules denies %2 by name.</source>
        <translation>Sicherheitsgruppe %1 lässt den Datenverkehr durch, da keine ihrer Regeln %2 namentlich verweigert.</translation>
    </message>
    <message>
        <source>It goes to the service range of cluster %1. kube-proxy turns such an address into a pod&apos;s, which the design does not show.</source>
        <translation>Der Datenverkehr geht an den Dienstbereich von Cluster %1. kube-proxy ersetzt eine solche Adresse durch die eines Pods, die der Entwurf nicht zeigt.</translation>
    </message>
    <message>
        <source>%1 (to %2)</source>
        <extracomment>%1 is traffic such as &quot;TCP 443&quot;, and %2 is addresses.</extracomment>
        <translation>%1 (nach %2)</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <extracomment>%1 is traffic such as &quot;TCP 443&quot;, and the others are addresses.</extracomment>
        <translation>%1 (von %2)</translation>
    </message>
    <message>
        <source>%1 (from %2 to %3)</source>
        <translation>%1 (von %2 nach %3)</translation>
    </message>
    <message>
        <source>This line has a no-break space, as text copied from a web page often does. Replace it with a plain space.</source>
        <translation>Diese Zeile enthält ein geschütztes Leerzeichen, wie es in Text von Webseiten oft vorkommt. Ersetzen Sie es durch ein normales Leerzeichen.</translation>
    </message>
    <message>
        <source>Choose a subscription, with --subscription, AZURE_SUBSCRIPTION_ID or “netloom account”.</source>
        <translation>Wählen Sie ein Abonnement: mit --subscription, AZURE_SUBSCRIPTION_ID oder „netloom account“.</translation>
    </message>
    <message>
        <source>“%1” is not the id of a subscription.</source>
        <translation>„%1“ ist keine Abonnement-ID.</translation>
    </message>
    <message>
        <source>%1 Unless the existing VPC has a further block, one of the two is wrong.</source>
        <translation>%1 Sofern die vorhandene VPC keinen weiteren Block hat, ist eine der beiden Angaben falsch.</translation>
    </message>
    <message>
        <source>A subnet&apos;s range is not wholly inside the address space of its vnet or VPC. A warning for an existing subnet of an existing VPC, which may have further blocks, and a note if that subnet is in 100.64.0.0/10.</source>
        <translation>Der Bereich eines Subnetzes liegt nicht vollständig im Adressraum seines VNets oder seiner VPC. Eine Warnung bei einem vorhandenen Subnetz einer vorhandenen VPC, die weitere Blöcke haben kann, und ein Hinweis, wenn dieses Subnetz in 100.64.0.0/10 liegt.</translation>
    </message>
</context>
<context>
    <name>netloom::account::Account</name>
    <message>
        <source>The client secret is empty.</source>
        <translation>Der geheime Clientschlüssel ist leer.</translation>
    </message>
    <message>
        <source>The sign-in gave no refresh token, so it would not last.</source>
        <translation>Die Anmeldung hat kein Aktualisierungstoken geliefert und wäre daher nicht von Dauer.</translation>
    </message>
    <message>
        <source>You are signed out, but the keychain still has the secret, in the entries named netloom/%1. It said: %2</source>
        <translation>Sie sind abgemeldet, aber der Schlüsselbund enthält das Geheimnis noch in den Einträgen namens netloom/%1. Seine Meldung: %2</translation>
    </message>
    <message>
        <source>You are not signed in, or have signed in anew elsewhere.</source>
        <translation>Sie sind nicht angemeldet oder haben sich an anderer Stelle neu angemeldet.</translation>
    </message>
    <message>
        <source>“%1” is not the id of a subscription.</source>
        <translation>„%1“ ist keine Abonnement-ID.</translation>
    </message>
    <message>
        <source>You are signed in to %1, so your token is not sent to %2. Sign in there first.</source>
        <translation>Sie sind bei %1 angemeldet, daher wird Ihr Token nicht an %2 gesendet. Melden Sie sich zuerst dort an.</translation>
    </message>
    <message>
        <source>You are not signed in. Run “netloom login”.</source>
        <translation>Sie sind nicht angemeldet. Führen Sie „netloom login“ aus.</translation>
    </message>
    <message>
        <source>You have signed out.</source>
        <translation>Sie haben sich abgemeldet.</translation>
    </message>
    <message>
        <source>Cannot read your sign-in from the keychain: %1</source>
        <translation>Ihre Anmeldung kann nicht aus dem Schlüsselbund gelesen werden: %1</translation>
    </message>
</context>
<context>
    <name>netloom::account::Directory</name>
    <message>
        <source>You have no subscription “%1” in this tenant.</source>
        <translation>Sie haben in diesem Mandanten kein Abonnement „%1“.</translation>
    </message>
    <message>
        <source>Several subscriptions are called “%1”. Give the id.</source>
        <translation>Mehrere Abonnements heißen „%1“. Geben Sie die ID an.</translation>
    </message>
</context>
<context>
    <name>netloom::account::Prompter</name>
    <message>
        <source>Another sign-in is under way.</source>
        <translation>Eine andere Anmeldung läuft bereits.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled.</source>
        <translation>Die Anmeldung wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>netloom::account::RedirectListener</name>
    <message>
        <source>Cannot listen for the browser: %1</source>
        <translation>Die Antwort des Browsers kann nicht empfangen werden: %1</translation>
    </message>
    <message>
        <source>This is not the sign-in that Netloom is waiting for.</source>
        <translation>Dies ist nicht die Anmeldung, auf die Netloom wartet.</translation>
    </message>
    <message>
        <source>You can close this page and go back to Netloom.</source>
        <translation>Sie können diese Seite schließen und zu Netloom zurückkehren.</translation>
    </message>
    <message>
        <source>You are not signed in. Netloom shows why.</source>
        <translation>Sie sind nicht angemeldet. Netloom zeigt den Grund an.</translation>
    </message>
</context>
<context>
    <name>netloom::account::StoredCredential</name>
    <message>
        <source>No keychain has the secret of the application %1. Sign in again, or set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET.</source>
        <translation>Kein Schlüsselbund enthält das Geheimnis der Anwendung %1. Melden Sie sich erneut an, oder setzen Sie AZURE_TENANT_ID, AZURE_CLIENT_ID und AZURE_CLIENT_SECRET.</translation>
    </message>
    <message>
        <source>No keychain has your sign-in.</source>
        <translation>Kein Schlüsselbund enthält Ihre Anmeldung.</translation>
    </message>
    <message>
        <source>Azure asks for a stronger sign-in, such as one with a second factor.</source>
        <translation>Azure verlangt eine stärkere Anmeldung, etwa mit einem zweiten Faktor.</translation>
    </message>
    <message>
        <source>You need to sign in again. %1</source>
        <translation>Sie müssen sich erneut anmelden. %1</translation>
    </message>
    <message>
        <source>That was %1, but this work began as %2.</source>
        <translation>Das war %1, aber dieser Vorgang wurde als %2 begonnen.</translation>
    </message>
</context>
<context>
    <name>netloom::arm::CliCredential</name>
    <message>
        <source>Cannot start the Azure CLI: %1</source>
        <translation>Die Azure CLI kann nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>You are not signed in to Azure. Run &quot;netloom login&quot;, or &quot;az login&quot; with the Azure CLI, or set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET. A rehearsal (--rehearse) needs no account.</source>
        <translation>Sie sind nicht bei Azure angemeldet. Führen Sie „netloom login“ oder mit der Azure CLI „az login“ aus, oder setzen Sie AZURE_TENANT_ID, AZURE_CLIENT_ID und AZURE_CLIENT_SECRET. Ein Probelauf (--rehearse) benötigt kein Konto.</translation>
    </message>
    <message>
        <source>Azure asks for a stronger sign-in, such as one with a second factor. Run this, and then try again:
%1</source>
        <translation>Azure verlangt eine stärkere Anmeldung, etwa mit einem zweiten Faktor. Führen Sie Folgendes aus, und versuchen Sie es dann erneut:
%1</translation>
    </message>
    <message>
        <source>The Azure CLI crashed, or gave no token within a minute.</source>
        <translation>Die Azure CLI ist abgestürzt oder hat innerhalb einer Minute kein Token geliefert.</translation>
    </message>
    <message>
        <source>The Azure CLI gave no token. Run &quot;az login&quot; and try again. It said: %1</source>
        <translation>Die Azure CLI hat kein Token geliefert. Führen Sie „az login“ aus, und versuchen Sie es erneut. Ihre Meldung: %1</translation>
    </message>
    <message>
        <source>The Azure CLI&apos;s answer holds no token.</source>
        <translation>Die Antwort der Azure CLI enthält kein Token.</translation>
    </message>
</context>
<context>
    <name>netloom::arm::Credential</name>
    <message>
        <source>Azure did not accept the new sign-in either. Ask an administrator which policy applies.</source>
        <translation>Azure hat auch die neue Anmeldung nicht akzeptiert. Fragen Sie einen Administrator, welche Richtlinie gilt.</translation>
    </message>
    <message>
        <source>Azure asks for a stronger sign-in than an application can give.</source>
        <translation>Azure verlangt eine stärkere Anmeldung, als eine Anwendung leisten kann.</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Deployment</name>
    <message>
        <source>There is no plan to apply. Plan first.</source>
        <translation>Es gibt keinen Plan zum Anwenden. Planen Sie zuerst.</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Discovery</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Resumption</name>
    <message>
        <source>What an earlier apply began on %1 has failed: %2</source>
        <translation>Was ein früheres Anwenden an %1 begonnen hat, ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>What an earlier apply began on %1 has still not ended.</source>
        <translation>Was ein früheres Anwenden an %1 begonnen hat, ist noch immer nicht beendet.</translation>
    </message>
    <message>
        <source>Waiting for Azure to finish what an earlier apply began on %1.</source>
        <translation>Warten, bis Azure beendet, was ein früheres Anwenden an %1 begonnen hat.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for Azure to finish what an earlier apply began on %1 and %n more.</source>
        <translation>
            <numerusform>Warten, bis Azure beendet, was ein früheres Anwenden an %1 und %n weiteren Ressource begonnen hat.</numerusform>
            <numerusform>Warten, bis Azure beendet, was ein früheres Anwenden an %1 und %n weiteren Ressourcen begonnen hat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Runner</name>
    <message>
        <source>The apply was cancelled. Azure finishes what it had accepted, and the next plan shows what is left.</source>
        <translation>Das Anwenden wurde abgebrochen. Azure beendet, was es angenommen hatte, und der nächste Plan zeigt, was noch aussteht.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n step(s), %1 failed and %2 could not start.</source>
        <translation>
            <numerusform>Von %n Schritt: %1 fehlgeschlagen, %2 nicht gestartet.</numerusform>
            <numerusform>Von %n Schritten: %1 fehlgeschlagen, %2 nicht gestartet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It needs %1, which failed.</source>
        <translation>Die Voraussetzung %1 ist fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Session</name>
    <message>
        <source>The record lists deployment “%1” in subscription %2 at %3, which was not chosen.</source>
        <translation>Die Statusdatei nennt die Bereitstellung „%1“ im Abonnement %2 bei %3, die nicht ausgewählt wurde.</translation>
    </message>
    <message>
        <source>Save the design first. The record of what it creates is kept beside its file.</source>
        <translation>Speichern Sie zuerst den Entwurf. Die Statusdatei mit allem, was er erstellt, liegt neben seiner Datei.</translation>
    </message>
    <message>
        <source>The deployment needs a name.</source>
        <translation>Die Bereitstellung benötigt einen Namen.</translation>
    </message>
    <message>
        <source>What exists already is left from earlier rehearsals. Delete %1 to start afresh.</source>
        <translation>Was bereits vorhanden ist, stammt aus früheren Probeläufen. Löschen Sie %1, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Azure has changed since the plan was made, so nothing was written.</source>
        <translation>Azure hat sich seit der Planung geändert, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>This design is being applied already. Wait for that to end, then plan again.</source>
        <translation>Dieser Entwurf wird bereits angewendet. Warten Sie das Ende ab, und planen Sie dann erneut.</translation>
    </message>
    <message>
        <source>Cannot create the lock file.</source>
        <translation>Die Sperrdatei kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>This design has been applied since the plan was made. Plan again.</source>
        <translation>Dieser Entwurf wurde seit der Planung angewendet. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>The apply was cancelled before anything was written.</source>
        <translation>Das Anwenden wurde abgebrochen, bevor etwas geschrieben wurde.</translation>
    </message>
    <message>
        <source>Planning was cancelled.</source>
        <translation>Die Planung wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>netloom::deploy::StepJob</name>
    <message>
        <source>Someone has deleted it since the plan was made. Plan again.</source>
        <translation>Jemand hat die Ressource seit der Planung gelöscht. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>Someone else has created it or taken it over since the plan was made. Plan again.</source>
        <translation>Jemand anderes hat die Ressource seit der Planung erstellt oder übernommen. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>Azure is still working on it.</source>
        <translation>Azure arbeitet noch daran.</translation>
    </message>
    <message>
        <source>It still holds DNS records, which may be someone else&apos;s. Plan again.</source>
        <translation>Die Zone enthält noch DNS-Einträge, die anderen gehören könnten. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>It now holds %1, which the plan did not know of. Plan again.</source>
        <translation>Die Ressource enthält jetzt %1, wovon der Plan nichts wusste. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>The identity %1 has gone. Plan again.</source>
        <translation>Die Identität %1 gibt es nicht mehr. Planen Sie erneut.</translation>
    </message>
</context>
<context>
    <name>netloom::discover::Survey</name>
    <message>
        <source>“%1” is not the name of a resource group.</source>
        <translation>„%1“ ist kein Name einer Ressourcengruppe.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>There is no resource group “%1” in subscription %2.</source>
        <translation>Im Abonnement %2 gibt es keine Ressourcengruppe „%1“.</translation>
    </message>
</context>
<context>
    <name>netloom::rehearsal::HttpServer</name>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation>Port %1 kann nicht geöffnet werden: %2</translation>
    </message>
</context>
<context>
    <name>netloom::ui::AccountController</name>
    <message>
        <source>No keychain took your sign-in, so it stays in memory.</source>
        <translation>Kein Schlüsselbund hat Ihre Anmeldung angenommen, daher bleibt sie im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Sie sind abgemeldet.</translation>
    </message>
    <message>
        <source>Signing out did not finish.</source>
        <translation>Die Abmeldung wurde nicht abgeschlossen.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::AddingCommands</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::AddressActions</name>
    <message>
        <source>Size for Its &amp;Pools</source>
        <translation>Größe an Pools anpa&amp;ssen</translation>
    </message>
    <message>
        <source>&amp;Grow Subnet</source>
        <translation>Subnetz ver&amp;größern</translation>
    </message>
    <message>
        <source>Sp&amp;lit Subnet</source>
        <translation>Subnetz aufte&amp;ilen</translation>
    </message>
    <message>
        <source>&amp;Join Subnets</source>
        <translation>Subnetze &amp;zusammenführen</translation>
    </message>
    <message>
        <source>Export the Address Plan</source>
        <translation>Adressplan exportieren</translation>
    </message>
    <message>
        <source>This file is open in Netloom. Choose another name.</source>
        <translation>Diese Datei ist in Netloom geöffnet. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>The address plan was not saved.</source>
        <translation>Der Adressplan wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Import Taken Ranges</source>
        <translation>Belegte Bereiche importieren</translation>
    </message>
    <message>
        <source>No range was imported.</source>
        <translation>Es wurde kein Bereich importiert.</translation>
    </message>
    <message>
        <source>&amp;Move Network…</source>
        <translation>Netzwerk &amp;verschieben…</translation>
    </message>
    <message>
        <source>Move it to another range, with its subnets, fixed addresses, routes and rules</source>
        <translation>Samt Subnetzen, festen Adressen, Routen und Regeln in einen anderen Bereich verschieben</translation>
    </message>
    <message>
        <source>&amp;Import Taken Ranges…</source>
        <translation>&amp;Belegte Bereiche importieren…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV e&amp;xportieren…</translation>
    </message>
</context>
<context>
    <name>netloom::ui::AddressPanel</name>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>%1 pods</source>
        <translation>Pods von %1</translation>
    </message>
    <message>
        <source>%1 services</source>
        <translation>Dienste von %1</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>With every pool at its largest, during an upgrade.</source>
        <translation>Mit jedem Pool in voller Größe, während eines Upgrades.</translation>
    </message>
    <message>
        <source>Import taken ranges…</source>
        <translation>Belegte Bereiche importieren…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Draw a virtual network, or import the ranges that are already taken.</source>
        <translation>Zeichnen Sie ein virtuelles Netzwerk, oder importieren Sie die bereits belegten Bereiche.</translation>
    </message>
    <message>
        <source>The cloud keeps five addresses of each subnet, which are never free.</source>
        <translation>Die Cloud reserviert fünf Adressen jedes Subnetzes, die nie frei sind.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplicationCommands</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt verwendet</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Farbs&amp;chema</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>Farbschema des &amp;Systems</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Farbschema</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Farbschema</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>The language changes when Netloom next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Netloom.</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Systemsprache</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Minimize</source>
        <translation>&amp;Minimieren</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Next Window</source>
        <translation>&amp;Nächstes Fenster</translation>
    </message>
    <message>
        <source>Ctrl+`</source>
        <translation>Ctrl+&lt;</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1 (geändert)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplyDialog</name>
    <message>
        <source>Destroy</source>
        <translation>Abbauen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>The rehearsal subscription is a simulation. Nothing reaches Azure.</source>
        <translation>Das Probeabonnement ist eine Simulation. Nichts davon erreicht Azure.</translation>
    </message>
    <message>
        <source>Subscription %1 at %2.</source>
        <translation>Abonnement %1 bei %2.</translation>
    </message>
    <message>
        <source>Take into Design</source>
        <translation>In Entwurf übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n step(s), %2.</source>
        <translation>
            <numerusform>%1 von %n Schritt, %2.</numerusform>
            <numerusform>%1 von %n Schritten, %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplyScreens</name>
    <message numerus="yes">
        <source>%n change(s) cannot be undone.</source>
        <translation>
            <numerusform>%n Änderung lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%n Änderungen lassen sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) will interrupt traffic or workloads.</source>
        <translation>
            <numerusform>%n Änderung unterbricht Datenverkehr oder Workloads.</numerusform>
            <numerusform>%n Änderungen unterbrechen Datenverkehr oder Workloads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) will be billed by the hour.</source>
        <translation>
            <numerusform>%n Ressource wird stundenweise abgerechnet.</numerusform>
            <numerusform>%n Ressourcen werden stundenweise abgerechnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) will write into someone else&apos;s resource.</source>
        <translation>
            <numerusform>%n Änderung schreibt in eine fremde Ressource.</numerusform>
            <numerusform>%n Änderungen schreiben in eine fremde Ressource.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the errors first</source>
        <translation>Beheben Sie zuerst die Fehler</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so it cannot be applied.</source>
        <translation>
            <numerusform>Der Entwurf hat %n Fehler und kann daher nicht angewendet werden.</numerusform>
            <numerusform>Der Entwurf hat %n Fehler und kann daher nicht angewendet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>Probleme anzeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save the design first</source>
        <translation>Speichern Sie zuerst den Entwurf</translation>
    </message>
    <message>
        <source>Netloom keeps a record of what it creates beside the design&apos;s file, so that it never changes or deletes anything else.</source>
        <translation>Netloom hält neben der Entwurfsdatei fest, was es erstellt, damit es nie etwas anderes ändert oder löscht.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Making a plan…</source>
        <translation>Plan wird erstellt…</translation>
    </message>
    <message>
        <source>Netloom is reading the subscription. It writes nothing until you agree.</source>
        <translation>Netloom liest das Abonnement. Es schreibt nichts, bevor Sie zustimmen.</translation>
    </message>
    <message>
        <source>No plan could be made</source>
        <translation>Es konnte kein Plan erstellt werden</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Some variables need values</source>
        <translation>Einige Variablen benötigen Werte</translation>
    </message>
    <message>
        <source>These values are used until you close Netloom. The design keeps its placeholders.</source>
        <translation>Diese Werte gelten, bis Sie Netloom schließen. Der Entwurf behält seine Platzhalter.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Some resources exist already</source>
        <translation>Einige Ressourcen sind bereits vorhanden</translation>
    </message>
    <message>
        <source>This design did not create them. It will change those that it adopts, with what it draws inside them, but never delete them. Rename the others, or mark them as existing. You see the plan first.</source>
        <translation>Dieser Entwurf hat sie nicht erstellt. Übernommene ändert er samt dem, was er darin zeichnet, löscht sie aber nie. Benennen Sie die anderen um, oder markieren Sie sie als vorhanden. Sie sehen vorher den Plan.</translation>
    </message>
    <message>
        <source>Plan to Adopt</source>
        <translation>Übernahme planen</translation>
    </message>
    <message>
        <source>Empty the Rehearsal</source>
        <translation>Probeabonnement leeren</translation>
    </message>
    <message>
        <source>The design has changed</source>
        <translation>Der Entwurf hat sich geändert</translation>
    </message>
    <message>
        <source>The plan was for the design as it was before.</source>
        <translation>Der Plan galt für den vorherigen Stand des Entwurfs.</translation>
    </message>
    <message>
        <source>Plan Again</source>
        <translation>Erneut planen</translation>
    </message>
    <message>
        <source>Nothing to destroy</source>
        <translation>Nichts abzubauen</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>Nichts zu ändern</translation>
    </message>
    <message>
        <source>The subscription holds nothing that this design may delete.</source>
        <translation>Das Abonnement enthält nichts, was dieser Entwurf löschen darf.</translation>
    </message>
    <message>
        <source>The subscription matches the design.</source>
        <translation>Das Abonnement entspricht dem Entwurf.</translation>
    </message>
    <message>
        <source>This plan cannot be carried out</source>
        <translation>Dieser Plan kann nicht ausgeführt werden</translation>
    </message>
    <message>
        <source>Something in the subscription stands in its way. Nothing was changed.</source>
        <translation>Etwas im Abonnement steht ihm im Weg. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Review the plan</source>
        <translation>Prüfen Sie den Plan</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n Change(s)</source>
        <translation>
            <numerusform>%n Änderung anwenden</numerusform>
            <numerusform>%n Änderungen anwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>This plan deletes or replaces resources</source>
        <translation>Dieser Plan löscht oder ersetzt Ressourcen</translation>
    </message>
    <message>
        <source>Destroy what this design created?</source>
        <translation>Alles abbauen, was dieser Entwurf erstellt hat?</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Abbauen</translation>
    </message>
    <message>
        <source>Azure changed since the plan</source>
        <translation>Azure hat sich seit der Planung geändert</translation>
    </message>
    <message>
        <source>Nothing was written. This is the new plan.</source>
        <translation>Es wurde nichts geschrieben. Dies ist der neue Plan.</translation>
    </message>
    <message>
        <source>Destroying…</source>
        <translation>Wird abgebaut…</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>Checking that Azure is still as the plan found it.</source>
        <translation>Es wird geprüft, ob Azure noch dem Stand der Planung entspricht.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Abgebaut</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>The rehearsal succeeded</source>
        <translation>Der Probelauf war erfolgreich</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) made.</source>
        <translation>
            <numerusform>%n Änderung vorgenommen.</numerusform>
            <numerusform>%n Änderungen vorgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The destroy failed</source>
        <translation>Das Abbauen ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The apply failed</source>
        <translation>Das Anwenden ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>What was done stays done. A new plan shows what is left.</source>
        <translation>Was erledigt ist, bleibt bestehen. Ein neuer Plan zeigt, was noch aussteht.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplyView</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Resources to adopt</source>
        <translation>Zu übernehmende Ressourcen</translation>
    </message>
    <message>
        <source>Name to confirm</source>
        <translation>Name zur Bestätigung</translation>
    </message>
    <message>
        <source>Type “%1” to confirm.</source>
        <translation>Geben Sie zur Bestätigung „%1“ ein.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CanvasScene</name>
    <message numerus="yes">
        <source>The problem list has %n more.</source>
        <translation>
            <numerusform>Die Problemliste enthält %n weiteres.</numerusform>
            <numerusform>Die Problemliste enthält %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 adds this by default. Editing it writes it out.</source>
        <translation>%1 fügt dies standardmäßig hinzu. Beim Bearbeiten wird es in die Datei geschrieben.</translation>
    </message>
    <message>
        <source>%2 adds its defaults for: %1.</source>
        <translation>%2 ergänzt seine Standardwerte für: %1.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Drag to another network to peer the two.</source>
        <translation>Für ein Peering auf ein anderes Netzwerk ziehen.</translation>
    </message>
    <message>
        <source>The drawing of the network. Control with an arrow key goes from card to card, Page Down into one and Page Up out of it. Enter edits it, and Shift+F10 shows what else can be done.</source>
        <translation>Die Zeichnung des Netzwerks. Strg mit einer Pfeiltaste springt von Karte zu Karte, Bild ab in eine hinein und Bild auf wieder heraus. Die Eingabetaste bearbeitet sie, und Umschalt+F10 zeigt weitere Befehle.</translation>
    </message>
    <message>
        <source>Copied. It can be pasted here, in another design, or as YAML in an editor.</source>
        <translation>Kopiert. Einfügen können Sie es hier, in einem anderen Entwurf oder als YAML in einem Editor.</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>„%1“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>Deleted the selection.</source>
        <translation>Die Auswahl wurde gelöscht.</translation>
    </message>
    <message>
        <source>%1 undoes it.</source>
        <translation>%1 macht dies rückgängig.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CardEditor</name>
    <message>
        <source>%1 of “%2”</source>
        <extracomment>%1 is the label of a field, and %2 the name of a resource.</extracomment>
        <translation>%1 von „%2“</translation>
    </message>
    <message>
        <source>Press Enter again to keep it, or Escape to go back.</source>
        <translation>Drücken Sie zum Beibehalten erneut die Eingabetaste, oder kehren Sie mit Esc zurück.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ChipsEditor</name>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Mixed. Add to all…</source>
        <translation>Gemischt. Zu allen hinzufügen…</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CloudChooser</name>
    <message>
        <source>Azure</source>
        <translation>Azure</translation>
    </message>
    <message>
        <source>Azure US Government</source>
        <translation>Azure US Government</translation>
    </message>
    <message>
        <source>Azure China</source>
        <translation>Azure China</translation>
    </message>
    <message>
        <source>Another endpoint</source>
        <translation>Anderer Endpunkt</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>The address of Azure Resource Manager</source>
        <translation>Die Adresse von Azure Resource Manager</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ClusterPicker</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>Alle Cluster</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New from S&amp;tarter</source>
        <translation>Neu aus S&amp;tartentwurf</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Import from Azure…</source>
        <translation>Aus Azure &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As Design…</source>
        <translation>&amp;Als Entwurf speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwurf</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>&amp;Anordnen</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>&amp;Name and Contents</source>
        <translation>&amp;Name und Inhalt</translation>
    </message>
    <message>
        <source>&amp;Import Taken Ranges…</source>
        <translation>&amp;Belegte Bereiche importieren…</translation>
    </message>
    <message>
        <source>&amp;Export Address Plan…</source>
        <translation>Adressplan e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Azure</source>
        <translation>A&amp;zure</translation>
    </message>
    <message>
        <source>&amp;Apply…</source>
        <translation>&amp;Anwenden…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Destroy…</source>
        <translation>A&amp;bbauen…</translation>
    </message>
    <message>
        <source>Choose a &amp;Subscription…</source>
        <translation>Ab&amp;onnement auswählen…</translation>
    </message>
    <message>
        <source>Sign &amp;In…</source>
        <translation>An&amp;melden…</translation>
    </message>
    <message>
        <source>&amp;Empty the Rehearsal Subscription…</source>
        <translation>&amp;Probeabonnement leeren…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Netloom</source>
        <translation>Ü&amp;ber Netloom</translation>
    </message>
    <message>
        <source>Apply…</source>
        <translation>Anwenden…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>Vom Datenträger neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkombinationen</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Pfadanalyse</translation>
    </message>
</context>
<context>
    <name>netloom::ui::CompareBar</name>
    <message>
        <source>Show Changes</source>
        <translation>Änderungen zeigen</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Changes since the saved version: %1</source>
        <extracomment>%1 names files, and %2 is a tally such as &quot;1 added, 2 changed, 0 removed.&quot;</extracomment>
        <translation>Änderungen seit der gespeicherten Version: %1</translation>
    </message>
    <message>
        <source>Changes since %1: %2</source>
        <translation>Änderungen gegenüber %1: %2</translation>
    </message>
    <message>
        <source>comparing…</source>
        <translation>wird verglichen…</translation>
    </message>
    <message>
        <source>none.</source>
        <translation>keine.</translation>
    </message>
    <message>
        <source>%1 added, %2 changed, %3 removed.</source>
        <translation>%1 hinzugefügt, %2 geändert, %3 entfernt.</translation>
    </message>
    <message>
        <source>No longer drawn: %1.</source>
        <translation>Nicht mehr gezeichnet: %1.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ComparePanel</name>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Copied. It can be pasted into a pull request.</source>
        <translation>Kopiert. Der Text lässt sich in einen Pull Request einfügen.</translation>
    </message>
    <message>
        <source>To see what a change does, choose Compare with File or Compare with Saved Version in the Review menu.</source>
        <translation>Um zu sehen, was eine Änderung bewirkt, wählen Sie im Menü „Prüfen“ den Befehl „Mit Datei vergleichen“ oder „Mit gespeicherter Version vergleichen“.</translation>
    </message>
    <message>
        <source>No change. Edits show here as you make them.</source>
        <translation>Keine Änderung. Ihre Bearbeitungen erscheinen sofort hier.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Resources (%1)</source>
        <translation>Ressourcen (%1)</translation>
    </message>
    <message>
        <source>Flows (%1)</source>
        <translation>Datenflüsse (%1)</translation>
    </message>
    <message>
        <source>New findings (%1)</source>
        <translation>Neue Befunde (%1)</translation>
    </message>
    <message>
        <source>Address headroom (%1)</source>
        <translation>Adressreserve (%1)</translation>
    </message>
    <message>
        <source>Resolved findings (%1)</source>
        <translation>Behobene Befunde (%1)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>&quot;Changed, disruptive&quot;</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 mehr</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>%1 weniger</translation>
    </message>
</context>
<context>
    <name>netloom::ui::DeliveryController</name>
    <message>
        <source>The next step is the cluster. Its template must only refer to the network that was applied.</source>
        <translation>Als Nächstes folgt der Cluster. Seine Vorlage darf auf das angewendete Netzwerk nur verweisen.</translation>
    </message>
    <message>
        <source>Export the Cluster…</source>
        <translation>Cluster exportieren…</translation>
    </message>
    <message>
        <source>An apply is under way. Stop it, or wait for it to end.</source>
        <translation>Der Entwurf wird gerade angewendet. Halten Sie den Vorgang an, oder warten Sie sein Ende ab.</translation>
    </message>
    <message>
        <source>Stop the apply that is under way?</source>
        <translation>Das laufende Anwenden anhalten?</translation>
    </message>
    <message>
        <source>Azure finishes what it has accepted. The next apply goes on from there.</source>
        <translation>Azure beendet, was es angenommen hat. Das nächste Anwenden setzt dort fort.</translation>
    </message>
    <message>
        <source>Stop It</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>The rehearsal subscription is empty.</source>
        <translation>Das Probeabonnement ist leer.</translation>
    </message>
    <message>
        <source>The rehearsal subscription was not emptied.</source>
        <translation>Das Probeabonnement wurde nicht geleert.</translation>
    </message>
    <message>
        <source>Empty the rehearsal subscription?</source>
        <translation>Das Probeabonnement leeren?</translation>
    </message>
    <message>
        <source>This forgets what every design has rehearsed. Nothing in Azure changes.</source>
        <translation>Die Probeläufe aller Entwürfe werden verworfen. In Azure ändert sich nichts.</translation>
    </message>
    <message>
        <source>Empty It</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>On AWS, CAPA does the provisioning, and Netloom creates and deletes nothing. Export a template for clusterctl.</source>
        <translation>Auf AWS übernimmt CAPA die Bereitstellung; Netloom erstellt und löscht nichts. Exportieren Sie eine Vorlage für clusterctl.</translation>
    </message>
    <message>
        <source>Export to CAPA…</source>
        <translation>Für CAPA exportieren…</translation>
    </message>
</context>
<context>
    <name>netloom::ui::DesignPage</name>
    <message>
        <source>Design name</source>
        <translation>Name des Entwurfs</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Netloom design</source>
        <translation>Netloom-Entwurf</translation>
    </message>
    <message>
        <source>Kubernetes manifests</source>
        <translation>Kubernetes-Manifeste</translation>
    </message>
    <message>
        <source>Rename the design</source>
        <translation>Entwurf umbenennen</translation>
    </message>
    <message>
        <source>Other objects, kept as they are</source>
        <translation>Weitere Objekte, unverändert beibehalten</translation>
    </message>
    <message>
        <source>Select a resource to edit it, or several to edit what they share.</source>
        <translation>Wählen Sie eine Ressource aus, um sie zu bearbeiten, oder mehrere, um ihre gemeinsamen Felder zu bearbeiten.</translation>
    </message>
    <message>
        <source>Drag a virtual network or a VPC from the palette onto the canvas to begin.</source>
        <translation>Ziehen Sie zum Start ein virtuelles Netzwerk oder eine VPC aus der Palette auf die Zeichenfläche.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::DiscoverDialog</name>
    <message>
        <source>Choose resource groups</source>
        <translation>Ressourcengruppen auswählen</translation>
    </message>
    <message>
        <source>For &amp;adoption: the design will take them over</source>
        <translation>&amp;Zur Übernahme: Der Entwurf verwaltet sie künftig</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import from Azure</source>
        <translation>Aus Azure importieren</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Resource groups</source>
        <translation>Ressourcengruppen</translation>
    </message>
    <message>
        <source>As &amp;existing resources: the design only refers to them</source>
        <translation>Als &amp;vorhandene Ressourcen: Der Entwurf verweist nur darauf</translation>
    </message>
    <message>
        <source>Importing changes nothing in Azure. An adoption happens when you apply.</source>
        <translation>Der Import ändert nichts in Azure. Übernommen wird erst beim Anwenden.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>From the rehearsal subscription, a simulation. The toolbar picks another.</source>
        <translation>Aus dem Probeabonnement, einer Simulation. In der Symbolleiste wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>From subscription %1.</source>
        <translation>Aus dem Abonnement %1.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>This subscription has no resource groups.</source>
        <translation>Dieses Abonnement hat keine Ressourcengruppen.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n resource(s)</source>
        <translation>
            <numerusform>%n Ressource importiert</numerusform>
            <numerusform>%n Ressourcen importiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>netloom::ui::EffectiveView</name>
    <message>
        <source>Not certain: see below the list.</source>
        <translation>Nicht sicher: siehe unter der Liste.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::EndPicker</name>
    <message>
        <source>Resource, address or internet</source>
        <translation>Ressource, Adresse oder internet</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExistenceEditor</name>
    <message>
        <source>Not said</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Yes, with the cluster’s subnets</source>
        <translation>Ja, mit den Subnetzen des Clusters</translation>
    </message>
    <message>
        <source>No, it is to be created</source>
        <translation>Nein, es wird erstellt</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExpectationPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Must</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
    <message>
        <source>Show Trace</source>
        <translation>Pfad zeigen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Nicht nachgewiesen</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Must never reach</source>
        <translation>Darf nie erreichen</translation>
    </message>
    <message>
        <source>Must reach</source>
        <translation>Muss erreichen</translation>
    </message>
    <message>
        <source>An expectation is a trace that every check repeats, like a unit test. Make a trace, then choose Save as expectation.</source>
        <translation>Eine Erwartung ist eine Pfadanalyse, die jede Prüfung wiederholt, wie ein Unit-Test. Führen Sie eine Pfadanalyse aus, und wählen Sie dann „Als Erwartung speichern“.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExportDialog</name>
    <message>
        <source>Export anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s). The first is: %1</source>
        <translation>
            <numerusform>Der Entwurf hat %n Fehler: %1</numerusform>
            <numerusform>Der Entwurf hat %n Fehler. Der erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the Export</source>
        <translation>Export speichern</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>The export was not saved.</source>
        <translation>Der Export wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>This file is open in Netloom. Choose another name.</source>
        <translation>Diese Datei ist in Netloom geöffnet. Wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExportForm</name>
    <message>
        <source>CAPA creates the cluster&apos;s VPC, unless the design says that it exists.</source>
        <translation>CAPA erstellt die VPC des Clusters, sofern sie laut Entwurf nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>The cluster&apos;s VPC and subnets become prerequisites, named by their ids.</source>
        <translation>VPC und Subnetze des Clusters werden zu Voraussetzungen und über ihre IDs angegeben.</translation>
    </message>
    <message>
        <source>The export creates the network. Do not also apply it from here.</source>
        <translation>Der Export erstellt das Netzwerk. Wenden Sie es nicht zusätzlich von hier aus an.</translation>
    </message>
    <message>
        <source>The export only refers to the network, as it must after an apply.</source>
        <translation>Der Export verweist nur auf das Netzwerk, wie es nach dem Anwenden sein muss.</translation>
    </message>
    <message>
        <source>Fill in variables that have values</source>
        <translation>Variablen mit Werten einsetzen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>It exists already</source>
        <translation>Bereits vorhanden</translation>
    </message>
    <message>
        <source>Cluster API version</source>
        <translation>Cluster-API-Version</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Variables that it takes</source>
        <translation>Benötigte Variablen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExportPreview</name>
    <message>
        <source>Command that sends it to a management cluster</source>
        <translation>Befehl zum Senden an einen Verwaltungscluster</translation>
    </message>
</context>
<context>
    <name>netloom::ui::FieldEditor</name>
    <message>
        <source>Mixed</source>
        <extracomment>Several selected resources have different values in a field.</extracomment>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>netloom::ui::FileController</name>
    <message>
        <source>This cannot be opened.</source>
        <translation>Dies kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Save as a Design</source>
        <translation>Als Entwurf speichern</translation>
    </message>
    <message>
        <source>This is one of the open manifests. Choose another name.</source>
        <translation>Dies ist eines der geöffneten Manifeste. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>The design was not saved.</source>
        <translation>Der Entwurf wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Reload and Lose My Edits</source>
        <translation>Neu laden und Änderungen verwerfen</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Something else has written to it since it was opened. Overwriting loses that change.</source>
        <translation>Die Datei wurde seit dem Öffnen von außen geändert. Beim Überschreiben geht diese Änderung verloren.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::FindBar</name>
    <message>
        <source>Text to find</source>
        <translation>Suchtext</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Stop finding</source>
        <translation>Suche beenden</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Which match is shown, and how many there are.</extracomment>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Finder</name>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find a resource, address or command</source>
        <translation>Ressource, Adresse oder Befehl suchen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Not available now</source>
        <translation>Derzeit nicht verfügbar</translation>
    </message>
    <message>
        <source>Nothing has that name or holds that address.</source>
        <translation>Nichts hat diesen Namen oder enthält diese Adresse.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Fold</name>
    <message>
        <source>Expanded</source>
        <translation>Aufgeklappt</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Zugeklappt</translation>
    </message>
</context>
<context>
    <name>netloom::ui::HitList</name>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
</context>
<context>
    <name>netloom::ui::IntentionCommands</name>
    <message>
        <source>A new firewall in %1</source>
        <translation>Eine neue Firewall in %1</translation>
    </message>
    <message>
        <source>%1 (%2) in %3</source>
        <extracomment>The name of a firewall, its address, and the name of its network.</extracomment>
        <translation>%1 (%2) in %3</translation>
    </message>
    <message>
        <source>Add a Spo&amp;ke</source>
        <translation>Sp&amp;oke hinzufügen</translation>
    </message>
    <message>
        <source>Send Egress Through a Fire&amp;wall…</source>
        <translation>Ausgehenden Datenverkehr über Fire&amp;wall leiten…</translation>
    </message>
    <message>
        <source>Add a NAT Gatewa&amp;y</source>
        <translation>NAT-Gatewa&amp;y hinzufügen</translation>
    </message>
    <message>
        <source>Make the API Server Pri&amp;vate</source>
        <translation>API-Server privat &amp;machen</translation>
    </message>
    <message>
        <source>Add a Private Endp&amp;oint with DNS…</source>
        <translation>&amp;Privaten Endpunkt mit DNS hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Spoke</source>
        <translation>Spoke hinzufügen</translation>
    </message>
    <message>
        <source>A peered network with a free range and a subnet, routed and linked to DNS as the hub&apos;s other spokes are.</source>
        <translation>Ein per Peering verbundenes Netzwerk mit freiem Bereich und einem Subnetz, mit Routen und DNS-Verknüpfungen wie die anderen Spokes des Hubs.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Send Egress Through a Firewall</source>
        <translation>Ausgehenden Datenverkehr über eine Firewall leiten</translation>
    </message>
    <message>
        <source>Sets the default route, the peerings and the outbound type of clusters.</source>
        <translation>Legt die Standardroute, die Peerings und den ausgehenden Typ der Cluster fest.</translation>
    </message>
    <message>
        <source>Send Egress</source>
        <translation>Umleiten</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Firewall</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>Subnetze</translation>
    </message>
    <message>
        <source>Add a NAT Gateway</source>
        <translation>NAT-Gateway hinzufügen</translation>
    </message>
    <message>
        <source>Gives subnets a fixed public address to leave by, and sets the outbound type of clusters.</source>
        <translation>Gibt Subnetzen eine feste öffentliche Absenderadresse und legt den ausgehenden Typ der Cluster fest.</translation>
    </message>
    <message>
        <source>Make the API Server Private</source>
        <translation>API-Server privat machen</translation>
    </message>
    <message>
        <source>Takes the API server off the internet, and adds what the cluster then needs.</source>
        <translation>Nimmt den API-Server aus dem Internet und ergänzt, was der Cluster dann benötigt.</translation>
    </message>
    <message>
        <source>Make Private</source>
        <translation>Privat machen</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Add a Private Endpoint</source>
        <translation>Privaten Endpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Reaches an Azure service at a private address, with the DNS zone and links that its name needs.</source>
        <translation>Erreicht einen Azure-Dienst unter einer privaten Adresse, samt DNS-Zone und Verknüpfungen für seinen Namen.</translation>
    </message>
    <message>
        <source>Resource ID of the service</source>
        <translation>Ressourcen-ID des Dienstes</translation>
    </message>
    <message>
        <source>The Azure portal shows it under Properties. It may hold ${VARIABLES}.</source>
        <translation>Das Azure-Portal zeigt sie unter „Eigenschaften“. Sie darf ${VARIABLES} enthalten.</translation>
    </message>
    <message>
        <source>Sub-resource</source>
        <translation>Unterressource</translation>
    </message>
    <message>
        <source>Network or subnet</source>
        <translation>Netzwerk oder Subnetz</translation>
    </message>
</context>
<context>
    <name>netloom::ui::IntentionDialog</name>
    <message>
        <source>The other subnets of a cluster follow.</source>
        <translation>Die anderen Subnetze eines Clusters folgen.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is the name of a resource, and %2 that of what holds it.</extracomment>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>netloom::ui::LineEditor</name>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>Standard (%1)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ListingView</name>
    <message>
        <source>Before the last edit:</source>
        <translation>Vor der letzten Änderung:</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MainWindow</name>
    <message>
        <source>%1[*] – Netloom</source>
        <translation>%1[*] – Netloom</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MarkItem</name>
    <message>
        <source>Request id %1</source>
        <translation>Anforderungs-ID %1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MarkLayer</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n Ressource</numerusform>
            <numerusform>%n Ressourcen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::MatrixModel</name>
    <message>
        <source>All</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Teilweise</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Not traced yet</source>
        <translation>Noch nicht verfolgt</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>%1 for some addresses: %2. %3</source>
        <extracomment>A verdict, traffic such as &quot;TCP 443&quot;, and a sentence.</extracomment>
        <translation>%1 für einige Adressen: %2. %3</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MatrixPanel</name>
    <message>
        <source>Filter subnets</source>
        <translation>Subnetze filtern</translation>
    </message>
    <message>
        <source>From each row to each column. Double-click a cell for its trace.</source>
        <translation>Von jeder Zeile zu jeder Spalte. Ein Doppelklick auf eine Zelle zeigt ihren Pfad.</translation>
    </message>
    <message>
        <source>Which subnets reach which</source>
        <translation>Welche Subnetze welche erreichen</translation>
    </message>
    <message>
        <source>Draw some subnets to see which of them reach which.</source>
        <translation>Zeichnen Sie Subnetze, um zu sehen, welche einander erreichen.</translation>
    </message>
    <message>
        <source>No subnet matches the filter.</source>
        <translation>Kein Subnetz passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>The whole drawing in small. A click on it brings that place into view.</source>
        <translation>Die ganze Zeichnung im Kleinen. Ein Klick darauf zeigt diese Stelle an.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::MoveNetworkDialog</name>
    <message>
        <source>Move “%1”</source>
        <translation>„%1“ verschieben</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Present range</source>
        <translation>Bisheriger Bereich</translation>
    </message>
    <message>
        <source>New range</source>
        <translation>Neuer Bereich</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>%1 is not the start of a range. Did you mean %2?</source>
        <translation>%1 ist nicht der Anfang eines Bereichs. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Type a range, such as 10.1.0.0/16.</source>
        <translation>Geben Sie einen Bereich ein, etwa 10.1.0.0/16.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) cannot follow. The list starts with why.</source>
        <translation>
            <numerusform>%n Wert kann nicht folgen. Der Grund steht oben in der Liste.</numerusform>
            <numerusform>%n Werte können nicht folgen. Die Gründe stehen oben in der Liste.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::OpaquePage</name>
    <message>
        <source>This is outside the design, which knows it only by its id. Netloom refers to it, and never changes it.</source>
        <translation>Diese Ressource liegt außerhalb des Entwurfs, der nur ihre ID kennt. Netloom verweist darauf und ändert sie nie.</translation>
    </message>
    <message>
        <source>ARM id</source>
        <translation>ARM-ID</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Zugehörig</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Opener</name>
    <message>
        <source>Open a Design or Manifests</source>
        <translation>Entwurf oder Manifeste öffnen</translation>
    </message>
    <message>
        <source>Open a Folder of Manifests</source>
        <translation>Ordner mit Manifesten öffnen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Outline</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation>Gliederung filtern</translation>
    </message>
    <message>
        <source>Name, kind or range</source>
        <translation>Name, Art oder Bereich</translation>
    </message>
    <message>
        <source>Nothing matches. Press Esc in the filter to see everything.</source>
        <translation>Keine Treffer. Drücken Sie im Filter Esc, um alles zu sehen.</translation>
    </message>
    <message>
        <source>Drag something from the palette onto the canvas, and it is listed here.</source>
        <translation>Ziehen Sie etwas aus der Palette auf die Zeichenfläche, dann wird es hier aufgeführt.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::OutlineModel</name>
    <message>
        <source>Has an error</source>
        <translation>Hat einen Fehler</translation>
    </message>
    <message>
        <source>Has a warning</source>
        <translation>Hat eine Warnung</translation>
    </message>
    <message>
        <source>%1, which %2 adds by default</source>
        <translation>%1, von %2 standardmäßig hinzugefügt</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Page</name>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A kind of resource and the name of what holds it: &quot;Subnet in spoke&quot;.</extracomment>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Datenverkehr</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>Drag a resource to the canvas, or press Enter to add it to the selection. Left and Right choose the cloud.</source>
        <translation>Ziehen Sie eine Ressource auf die Zeichenfläche, oder fügen Sie sie mit der Eingabetaste der Auswahl hinzu. Die Pfeiltasten links und rechts wählen die Cloud.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PanelCommands</name>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>&amp;Nächster Fensterbereich</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>V&amp;orheriger Fensterbereich</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Fenster&amp;bereiche</translation>
    </message>
    <message>
        <source>Show &amp;Sidebar</source>
        <translation>&amp;Seitenleiste anzeigen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Show &amp;Bottom Panel</source>
        <translation>&amp;Untere Leiste anzeigen</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Show &amp;Inspector</source>
        <translation>&amp;Inspektor anzeigen</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Panes</name>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Bottom panel</source>
        <translation>Untere Leiste</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PassingNotice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not done: %1.
%2</source>
        <translation>Nicht ausgeführt: %1.
%2</translation>
    </message>
    <message>
        <source>Save as a Design and Do It…</source>
        <translation>Als Entwurf speichern und ausführen…</translation>
    </message>
    <message>
        <source>“%1” needs apiVersion %2, and %3 has %4.</source>
        <translation>„%1“ erfordert die apiVersion %2, und %3 hat %4.</translation>
    </message>
    <message>
        <source>Raise the Version and Do It</source>
        <translation>Version anheben und ausführen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PicturePreview</name>
    <message>
        <source>Preview of the picture</source>
        <translation>Vorschau des Bildes</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PictureSettings</name>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>Only a PNG has a scale.</source>
        <translation>Nur ein PNG hat eine Skalierung.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PlanMarks</name>
    <message>
        <source>Cannot be applied</source>
        <translation>Nicht anwendbar</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>In progress…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Retrying…</source>
        <translation>Neuer Versuch…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>May still finish</source>
        <translation>Läuft evtl. noch</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>Teilweise fertig</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PlanView</name>
    <message>
        <source>One-way: %1</source>
        <translation>Unumkehrbar: %1</translation>
    </message>
    <message>
        <source>Disruptive: %1</source>
        <translation>Mit Unterbrechung: %1</translation>
    </message>
    <message>
        <source>Billed: %1</source>
        <translation>Kostenpflichtig: %1</translation>
    </message>
    <message>
        <source>Someone else&apos;s: %1</source>
        <translation>Fremde Ressource: %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>May still finish</source>
        <translation>Läuft evtl. noch</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>Bleibt unberührt</translation>
    </message>
    <message>
        <source>Changed in Azure to %1</source>
        <translation>In Azure geändert auf %1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PreviewInput</name>
    <message>
        <source>%1 (from the environment)</source>
        <translation>%1 (aus der Umgebung)</translation>
    </message>
    <message>
        <source>%1 (from the design)</source>
        <translation>%1 (aus dem Entwurf)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ProblemDelegate</name>
    <message>
        <source>Waived: %1</source>
        <translation>Akzeptiert: %1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ProblemFilter</name>
    <message>
        <source>Errors (%1)</source>
        <translation>Fehler (%1)</translation>
    </message>
    <message>
        <source>Warnings (%1)</source>
        <translation>Warnungen (%1)</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>Show waived (%1)</source>
        <translation>Akzeptierte anzeigen (%1)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems show here as you draw, most with a fix that takes one click.</source>
        <translation>Probleme erscheinen hier beim Zeichnen, die meisten mit einer Korrektur per Klick.</translation>
    </message>
    <message>
        <source>Go to Field</source>
        <translation>Zum Feld springen</translation>
    </message>
    <message>
        <source>Take the Waiver Back</source>
        <translation>Ausnahme zurücknehmen</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Akzeptieren…</translation>
    </message>
    <message>
        <source>Copy Message</source>
        <translation>Meldung kopieren</translation>
    </message>
    <message>
        <source>Waive a Finding</source>
        <translation>Befund akzeptieren</translation>
    </message>
    <message>
        <source>Why is %1 acceptable here? The reason is saved with the design.</source>
        <translation>Warum ist %1 hier vertretbar? Die Begründung wird mit dem Entwurf gespeichert.</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Take back the waiver of %1</source>
        <translation>Ausnahme für %1 zurücknehmen</translation>
    </message>
    <message>
        <source>Waive %1</source>
        <translation>%1 akzeptieren</translation>
    </message>
    <message>
        <source>The filter hides every problem. Tick a box below to see them.</source>
        <translation>Der Filter blendet alle Probleme aus. Aktivieren Sie unten ein Kästchen, um sie zu sehen.</translation>
    </message>
    <message>
        <source>No problems found. Next, export the design or rehearse applying it.</source>
        <translation>Keine Probleme gefunden. Exportieren Sie nun den Entwurf, oder proben Sie das Anwenden.</translation>
    </message>
    <message>
        <source>No problems found. Next, export a template for clusterctl.</source>
        <translation>Keine Probleme gefunden. Exportieren Sie als Nächstes eine Vorlage für clusterctl.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ProblemModel</name>
    <message>
        <source>%1, line %2</source>
        <extracomment>A kind of resource, and a line of the file: &quot;Subnet, line 15&quot;.</extracomment>
        <translation>%1, Zeile %2</translation>
    </message>
</context>
<context>
    <name>netloom::ui::PromptPanel</name>
    <message>
        <source>Netloom goes on by itself once you have signed in.</source>
        <translation>Netloom fährt von selbst fort, sobald Sie sich angemeldet haben.</translation>
    </message>
    <message>
        <source>On any device, open this page and enter the code:
%1</source>
        <translation>Öffnen Sie diese Seite auf einem beliebigen Gerät, und geben Sie den Code ein:
%1</translation>
    </message>
    <message>
        <source>Sign in on the page that has opened in your browser.</source>
        <translation>Melden Sie sich auf der Seite an, die in Ihrem Browser geöffnet wurde.</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Open Page</source>
        <translation>Seite öffnen</translation>
    </message>
    <message>
        <source>Open Again</source>
        <translation>Erneut öffnen</translation>
    </message>
    <message>
        <source>No browser could be opened. Go to the page by hand.</source>
        <translation>Es konnte kein Browser geöffnet werden. Rufen Sie die Seite selbst auf.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Sign In Again</source>
        <translation>Erneut anmelden</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Reloader</name>
    <message>
        <source>%1 cannot be reloaded, so the window keeps what it had.
%2</source>
        <extracomment>%2 is a file, a line and a cause.</extracomment>
        <translation>%1 kann nicht neu geladen werden, daher behält das Fenster den bisherigen Stand.
%2</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits.</source>
        <translation>%1 wurde auf dem Datenträger geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Reload and Lose My Edits</source>
        <translation>Neu laden und Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Meine Änderungen behalten</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>An apply is under way. Stop it, or wait for it to end.</source>
        <translation>Der Entwurf wird gerade angewendet. Halten Sie den Vorgang an, oder warten Sie sein Ende ab.</translation>
    </message>
    <message>
        <source>This cannot be reloaded.</source>
        <translation>Dies kann nicht neu geladen werden.</translation>
    </message>
    <message>
        <source>Reload %1 from disk?</source>
        <translation>%1 vom Datenträger neu laden?</translation>
    </message>
    <message>
        <source>Your unsaved edits are lost.</source>
        <translation>Ihre ungespeicherten Änderungen gehen verloren.</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 wurde neu geladen.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RemoteMachinesDialog</name>
    <message>
        <source>Lets in the kubelet’s and the pod network’s traffic from the cluster.</source>
        <translation>Lässt den Datenverkehr von Kubelet und Podnetzwerk aus dem Cluster herein.</translation>
    </message>
    <message>
        <source>The cloud provider adds its rules for load balancers to this one.</source>
        <translation>Dieser Gruppe fügt der Cloudanbieter seine Regeln für Load Balancer hinzu.</translation>
    </message>
    <message>
        <source>CAPA gives every such machine a group for this role.</source>
        <translation>CAPA gibt jeder solchen VM eine Gruppe für diese Rolle.</translation>
    </message>
    <message>
        <source>Add the ingress &amp;rules that the cluster and these machines need</source>
        <translation>Eingehende &amp;Regeln hinzufügen, die der Cluster und diese VMs brauchen</translation>
    </message>
    <message>
        <source>Machines in Another VPC</source>
        <translation>VMs in einer anderen VPC</translation>
    </message>
    <message>
        <source>“%1” needs security groups in “%2”</source>
        <translation>„%1“ braucht Sicherheitsgruppen in „%2“</translation>
    </message>
    <message>
        <source>“%1” needs security groups in its own VPC</source>
        <translation>„%1“ braucht Sicherheitsgruppen in der eigenen VPC</translation>
    </message>
    <message>
        <source>A security group serves only its own VPC, so the machines would not launch with the cluster’s. An override replaces the cluster’s group for one role. An additional group would not do, as it replaces none.</source>
        <translation>Eine Sicherheitsgruppe gilt nur in ihrer eigenen VPC, daher würden die VMs mit denen des Clusters nicht starten. Eine Ersatzgruppe tritt für eine Rolle an die Stelle der Gruppe des Clusters. Eine zusätzliche Gruppe genügt nicht, da sie keine ersetzt.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>The problem list keeps what is missing, with its fixes.</source>
        <translation>Was fehlt, bleibt samt Korrekturen in der Problemliste.</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>A new group in “%1”</source>
        <translation>Eine neue Gruppe in „%1“</translation>
    </message>
    <message>
        <source>An existing group, by its id</source>
        <translation>Eine vorhandene Gruppe, per ID</translation>
    </message>
    <message>
        <source>%1: id</source>
        <translation>%1: ID</translation>
    </message>
    <message>
        <source>sg-… or ${VARIABLE}</source>
        <translation>sg-… oder ${VARIABLE}</translation>
    </message>
    <message>
        <source>Add the missing routes over the &amp;peering</source>
        <translation>Fehlende Routen über das &amp;Peering hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Peer the two VPCs, and add the routes on both sides</source>
        <translation>&amp;Peering der beiden VPCs samt Routen auf beiden Seiten hinzufügen</translation>
    </message>
    <message>
        <source>The ranges of “%1” and “%2” overlap, so they cannot be peered.</source>
        <translation>Die Bereiche von „%1“ und „%2“ überschneiden sich, daher ist kein Peering möglich.</translation>
    </message>
    <message>
        <source>CAPA creates no peering, and no group in another VPC. An export lists them as prerequisites.</source>
        <translation>CAPA erstellt weder Peerings noch Gruppen in einer anderen VPC. Ein Export führt sie als Voraussetzungen auf.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>Vorschau des Berichts</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ResourceList</name>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, which the outline lists.</source>
        <translation>
            <numerusform>Und %n weitere, die in der Gliederung steht.</numerusform>
            <numerusform>Und %n weitere, die in der Gliederung stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 adds this by default.</source>
        <translation>%1 fügt dies standardmäßig hinzu.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ResourcePage</name>
    <message>
        <source>This exists already, and Netloom never changes it. Edit its fields to describe it as it is.</source>
        <translation>Diese Ressource ist bereits vorhanden, und Netloom ändert sie nie. Beschreiben Sie in den Feldern ihren tatsächlichen Zustand.</translation>
    </message>
    <message>
        <source>CAPZ creates the network unless it is there. Until you say which, a problem that an existing one could cure is a note.</source>
        <translation>CAPZ erstellt das Netzwerk, sofern es nicht vorhanden ist. Bis Sie angeben, was zutrifft, ist ein Problem, das ein vorhandenes Netzwerk lösen könnte, nur ein Hinweis.</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Netloom does not check these. It writes them back as they are.</source>
        <translation>Netloom prüft diese Felder nicht und schreibt sie unverändert zurück.</translation>
    </message>
    <message>
        <source>Fields kept from import (%1)</source>
        <translation>Aus dem Import beibehalten (%1)</translation>
    </message>
    <message>
        <source>Open as a wide table</source>
        <translation>Als breite Tabelle öffnen</translation>
    </message>
    <message>
        <source>Effective routes</source>
        <translation>Effektive Routen</translation>
    </message>
    <message>
        <source>Effective security rules</source>
        <translation>Effektive Sicherheitsregeln</translation>
    </message>
    <message>
        <source>%1 adds this by default, so no file lists it. Editing a field writes it out.</source>
        <translation>%1 fügt dies standardmäßig hinzu, daher steht es in keiner Datei. Beim Bearbeiten eines Feldes wird es in die Datei geschrieben.</translation>
    </message>
    <message>
        <source>What holds it: one from this design, or the id of one that exists.</source>
        <translation>Die übergeordnete Ressource: eine aus diesem Entwurf oder die ID einer vorhandenen.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ReviewCommands</name>
    <message>
        <source>&amp;Trace</source>
        <translation>&amp;Pfadanalyse</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Trace fro&amp;m Here</source>
        <translation>&amp;Von hier verfolgen</translation>
    </message>
    <message>
        <source>Trace to &amp;Here</source>
        <translation>Bis &amp;hierher verfolgen</translation>
    </message>
    <message>
        <source>E&amp;xpectations</source>
        <translation>&amp;Erwartungen</translation>
    </message>
    <message>
        <source>&amp;Reachability Matrix</source>
        <translation>Erreichbarkeits&amp;matrix</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved Version</source>
        <translation>Mit &amp;gespeicherter Version vergleichen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Compare with &amp;File…</source>
        <translation>Mit &amp;Datei vergleichen…</translation>
    </message>
    <message>
        <source>Compare with an Older Design or Manifests</source>
        <translation>Mit älterem Entwurf oder älteren Manifesten vergleichen</translation>
    </message>
    <message>
        <source>Compare with F&amp;older…</source>
        <translation>Mit &amp;Ordner vergleichen…</translation>
    </message>
    <message>
        <source>Compare with a Folder of Older Manifests</source>
        <translation>Mit einem Ordner älterer Manifeste vergleichen</translation>
    </message>
    <message>
        <source>&amp;End Comparison</source>
        <translation>Vergleich &amp;beenden</translation>
    </message>
    <message>
        <source>Trace Between These</source>
        <translation>Pfad zwischen beiden verfolgen</translation>
    </message>
    <message>
        <source>Trace from Here</source>
        <translation>Von hier verfolgen</translation>
    </message>
    <message>
        <source>Trace to Here</source>
        <translation>Bis hierher verfolgen</translation>
    </message>
    <message>
        <source>There is nothing to compare with.</source>
        <translation>Es gibt nichts zum Vergleichen.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ReviewPanels</name>
    <message>
        <source>Trace</source>
        <translation>Pfadanalyse</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowCommands</name>
    <message>
        <source>&amp;Edit Cell</source>
        <translation>Zelle &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Show All &amp;Fields</source>
        <translation>Alle F&amp;elder anzeigen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy with &amp;Headings</source>
        <translation>&amp;Mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>&amp;Add Row</source>
        <translation>&amp;Zeile hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste anyway, and mend it here</source>
        <translation>Trotzdem einfügen und hier korrigieren</translation>
    </message>
    <message numerus="yes">
        <source>%n default rule(s) left out, as every group has them.</source>
        <translation>
            <numerusform>%n Standardregel ausgelassen, da jede Gruppe sie hat.</numerusform>
            <numerusform>%n Standardregeln ausgelassen, da jede Gruppe sie hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no rows. Copy some in a spreadsheet first.</source>
        <translation>Die Zwischenablage enthält keine Zeilen. Kopieren Sie zuerst welche in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Manifests keep these rows in no order, and the order decides nothing.</source>
        <translation>Manifeste speichern diese Zeilen ohne Reihenfolge, und die Reihenfolge entscheidet nichts.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowDialog</name>
    <message>
        <source>Double-click a cell to edit it, drag rows to reorder them, and paste rows from a spreadsheet, the portal or az. Right-click for more.</source>
        <translation>Doppelklicken Sie zum Bearbeiten auf eine Zelle, ziehen Sie Zeilen zum Umordnen, und fügen Sie Zeilen aus einer Tabellenkalkulation, dem Portal oder az ein. Mehr per Rechtsklick.</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <extracomment>A kind of resource and its name: &quot;Security group “nodes”&quot;.</extracomment>
        <translation>%1 „%2“</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowModel</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A field and its value: &quot;Priority: 100&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A default, which applies after your own rules and cannot be changed.</source>
        <translation>Ein Standardeintrag, der nach Ihren eigenen Regeln gilt und sich nicht ändern lässt.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowSection</name>
    <message>
        <source>Inbound rules</source>
        <translation>Eingehende Regeln</translation>
    </message>
    <message>
        <source>Add an inbound rule</source>
        <translation>Eingehende Regel hinzufügen</translation>
    </message>
    <message>
        <source>Paste inbound rules</source>
        <translation>Eingehende Regeln einfügen</translation>
    </message>
    <message>
        <source>Outbound rules</source>
        <translation>Ausgehende Regeln</translation>
    </message>
    <message>
        <source>Add an outbound rule</source>
        <translation>Ausgehende Regel hinzufügen</translation>
    </message>
    <message>
        <source>Paste outbound rules</source>
        <translation>Ausgehende Regeln einfügen</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Add a route</source>
        <translation>Route hinzufügen</translation>
    </message>
    <message>
        <source>Paste routes</source>
        <translation>Routen einfügen</translation>
    </message>
    <message>
        <source>Add a row, or paste some from a spreadsheet.</source>
        <translation>Fügen Sie eine Zeile hinzu, oder fügen Sie Zeilen aus einer Tabellenkalkulation ein.</translation>
    </message>
    <message>
        <source>CNI rules</source>
        <translation>CNI-Regeln</translation>
    </message>
    <message>
        <source>Add a CNI rule</source>
        <translation>CNI-Regel hinzufügen</translation>
    </message>
    <message>
        <source>Paste CNI rules</source>
        <translation>CNI-Regeln einfügen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowsEditor</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1: Wert</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SelectionCommands</name>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Change the Ran&amp;ges</source>
        <translation>Bereiche ä&amp;ndern</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SelectionPage</name>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n Ressource</numerusform>
            <numerusform>%n Ressourcen</numerusform>
        </translation>
    </message>
    <message>
        <source>They share no field. Pick one to edit it.</source>
        <translation>Sie haben kein gemeinsames Feld. Wählen Sie eine Ressource zum Bearbeiten aus.</translation>
    </message>
    <message>
        <source>An edit here changes them all.</source>
        <translation>Eine Änderung hier gilt für alle.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ServiceEndpointsEditor</name>
    <message>
        <source>Locations of %1</source>
        <translation>Standorte von %1</translation>
    </message>
    <message>
        <source>Azure’s choice</source>
        <translation>Von Azure gewählt</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkombinationen</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>Select the next card</source>
        <translation>Nächste Karte auswählen</translation>
    </message>
    <message>
        <source>Select the previous card</source>
        <translation>Vorherige Karte auswählen</translation>
    </message>
    <message>
        <source>Select the card below</source>
        <translation>Karte darunter auswählen</translation>
    </message>
    <message>
        <source>Select the card above</source>
        <translation>Karte darüber auswählen</translation>
    </message>
    <message>
        <source>Go into a card</source>
        <translation>In eine Karte wechseln</translation>
    </message>
    <message>
        <source>Go out of a card</source>
        <translation>Karte verlassen</translation>
    </message>
    <message>
        <source>Edit in the inspector</source>
        <translation>Im Inspektor bearbeiten</translation>
    </message>
    <message>
        <source>Add, attach, peer or move</source>
        <translation>Hinzufügen, zuordnen, per Peering verbinden oder verschieben</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Tables of routes and rules</source>
        <translation>Tabellen mit Routen und Regeln</translation>
    </message>
    <message>
        <source>Edit a cell</source>
        <translation>Zelle bearbeiten</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Move a row up</source>
        <translation>Zeile nach oben verschieben</translation>
    </message>
    <message>
        <source>Move a row down</source>
        <translation>Zeile nach unten verschieben</translation>
    </message>
    <message>
        <source>Show all fields of a row</source>
        <translation>Alle Felder einer Zeile anzeigen</translation>
    </message>
    <message>
        <source>Copy with headings</source>
        <translation>Mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Go to the field</source>
        <translation>Zum Feld springen</translation>
    </message>
    <message>
        <source>List the fixes</source>
        <translation>Korrekturen auflisten</translation>
    </message>
    <message>
        <source>Waive, or take a waiver back</source>
        <translation>Akzeptieren oder Ausnahme zurücknehmen</translation>
    </message>
    <message>
        <source>Outline and YAML</source>
        <translation>Gliederung und YAML</translation>
    </message>
    <message>
        <source>Filter, or find text</source>
        <translation>Filtern oder Text suchen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SignInDialog</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Sign In to Azure</source>
        <translation>Bei Azure anmelden</translation>
    </message>
    <message>
        <source>The AZURE_* variables name an application, which Netloom uses for as long as they are set.</source>
        <translation>Die AZURE_*-Variablen nennen eine Anwendung, die Netloom verwendet, solange sie gesetzt sind.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Signing In…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>You are signed in, but only until Netloom closes. No keychain took the secret, so it stays in memory.
The reason: %1</source>
        <translation>Sie sind angemeldet, aber nur bis Netloom geschlossen wird. Kein Schlüsselbund hat das Geheimnis angenommen, daher bleibt es im Arbeitsspeicher.
Grund: %1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SignInForm</name>
    <message>
        <source>Run “az login” first. This needs no app registration.</source>
        <translation>Führen Sie zuerst „az login“ aus. Eine App-Registrierung ist nicht nötig.</translation>
    </message>
    <message>
        <source>Needs an app registration with the redirect URI http://localhost.</source>
        <translation>Erfordert eine App-Registrierung mit dem Umleitungs-URI http://localhost.</translation>
    </message>
    <message>
        <source>Needs an app registration that allows public client flows.</source>
        <translation>Erfordert eine App-Registrierung, die öffentliche Clientflows zulässt.</translation>
    </message>
    <message>
        <source>The secret is kept in the system&apos;s keychain, and nowhere else.</source>
        <translation>Das Geheimnis wird ausschließlich im Schlüsselbund des Systems gespeichert.</translation>
    </message>
    <message>
        <source>Azure CLI</source>
        <translation>Azure CLI</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Browser</translation>
    </message>
    <message>
        <source>Device code</source>
        <translation>Gerätecode</translation>
    </message>
    <message>
        <source>Service principal</source>
        <translation>Dienstprinzipal</translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation>Anmelden mit</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>Client-ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Geheimer Clientschlüssel</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Its id or domain name</source>
        <translation>ID oder Domänenname</translation>
    </message>
    <message>
        <source>Your own, unless you name another</source>
        <translation>Ihr eigener, sofern Sie keinen anderen angeben</translation>
    </message>
</context>
<context>
    <name>netloom::ui::StackedRowTable</name>
    <message>
        <source>Any</source>
        <extracomment>Any protocol, source or destination.</extracomment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>port %1</source>
        <extracomment>The destination ports of a security rule.</extracomment>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>any port</source>
        <translation>beliebiger Port</translation>
    </message>
    <message>
        <source>from %1</source>
        <extracomment>The source ports of a security rule.</extracomment>
        <translation>von %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <extracomment>The last port of a range.</extracomment>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: keine</translation>
    </message>
</context>
<context>
    <name>netloom::ui::StarterDialog</name>
    <message>
        <source>New Design</source>
        <translation>Neuer Entwurf</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>For the design, its resource group and its cluster.</source>
        <translation>Für den Entwurf, seine Ressourcengruppe und seinen Cluster.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Where Azure runs it.</source>
        <translation>Wo Azure ihn betreibt.</translation>
    </message>
    <message>
        <source>Address range</source>
        <translation>Adressbereich</translation>
    </message>
    <message>
        <source>One that no connected network uses. Left empty, it grows with the cluster.</source>
        <translation>Einer, den kein verbundenes Netzwerk nutzt. Wenn leer, wächst er mit dem Cluster.</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>Clustergröße</translation>
    </message>
    <message>
        <source>The most nodes that it will have. Room for upgrades is added.</source>
        <translation>Die höchste Knotenzahl. Platz für Upgrades kommt hinzu.</translation>
    </message>
    <message>
        <source>For the design, its VPC and its cluster.</source>
        <translation>Für den Entwurf, seine VPC und seinen Cluster.</translation>
    </message>
    <message>
        <source>Where AWS runs it.</source>
        <translation>Wo AWS ihn ausführt.</translation>
    </message>
    <message>
        <source>One that no connected network uses, and at most a /16.</source>
        <translation>Einer, den kein verbundenes Netzwerk verwendet, und höchstens ein /16.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::StarterPreview</name>
    <message>
        <source>needs %1 of %2</source>
        <extracomment>Both are numbers of addresses.</extracomment>
        <translation>braucht %1 von %2</translation>
    </message>
    <message>
        <source>%1 usable</source>
        <extracomment>A number of addresses.</extracomment>
        <translation>%1 nutzbar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>Subnetze</translation>
    </message>
    <message>
        <source>Inside the cluster</source>
        <translation>Im Cluster</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message numerus="yes">
        <source>room for %n node(s)</source>
        <translation>
            <numerusform>Platz für %n Knoten</numerusform>
            <numerusform>Platz für %n Knoten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::StatusBar</name>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SubscriptionDialog</name>
    <message>
        <source>Use Subscription</source>
        <translation>Abonnement verwenden</translation>
    </message>
    <message>
        <source>Subscription and Deployment</source>
        <translation>Abonnement und Bereitstellung</translation>
    </message>
    <message>
        <source>Subscription id</source>
        <translation>Abonnement-ID</translation>
    </message>
    <message>
        <source>If you have not signed in, Netloom borrows the sign-in of the Azure CLI.</source>
        <translation>Wenn Sie nicht angemeldet sind, nutzt Netloom die Anmeldung der Azure CLI.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Deployment name</source>
        <translation>Name der Bereitstellung</translation>
    </message>
    <message>
        <source>Tells apart several deployments of one design, such as dev and prod.</source>
        <translation>Unterscheidet mehrere Bereitstellungen eines Entwurfs, etwa dev und prod.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::SwitchEditor</name>
    <message>
        <source>Use a variable</source>
        <translation>Variable verwenden</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TargetPicker</name>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>Where to apply</source>
        <translation>Ziel des Anwendens</translation>
    </message>
    <message>
        <source>Rehearsal subscription</source>
        <translation>Probeabonnement</translation>
    </message>
    <message>
        <source>A simulation of Azure on this computer. It needs no account.</source>
        <translation>Eine Simulation von Azure auf diesem Computer. Sie benötigt kein Konto.</translation>
    </message>
    <message>
        <source>Azure %1…</source>
        <translation>Azure %1…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Subscription %1 at %2</source>
        <translation>Abonnement %1 bei %2</translation>
    </message>
    <message>
        <source>Signed in by the AZURE_* variables</source>
        <translation>Über die AZURE_*-Variablen angemeldet</translation>
    </message>
    <message>
        <source>Signed in as %1</source>
        <translation>Angemeldet als %1</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Subscription and Deployment…</source>
        <translation>Abonnement und Bereitstellung…</translation>
    </message>
    <message>
        <source>Sign In Again…</source>
        <translation>Erneut anmelden…</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Loading subscriptions…</source>
        <translation>Abonnements werden geladen…</translation>
    </message>
    <message>
        <source>You have no subscription in this tenant.</source>
        <translation>Sie haben in diesem Mandanten kein Abonnement.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TextInput</name>
    <message>
        <source>Show choices</source>
        <translation>Auswahl anzeigen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Symbolleiste</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A command, and its shortcut.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TracePanel</name>
    <message>
        <source>Trace from</source>
        <translation>Verfolgen von</translation>
    </message>
    <message>
        <source>Trace to</source>
        <translation>Verfolgen bis</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Hop</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entschieden durch</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Hops</translation>
    </message>
    <message>
        <source>Swap the ends</source>
        <translation>Enden tauschen</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The start of a trace.</extracomment>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>The destination of a trace.</extracomment>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Must &amp;Reach</source>
        <translation>&amp;Muss erreichen</translation>
    </message>
    <message>
        <source>Must &amp;Never Reach</source>
        <translation>Darf &amp;nie erreichen</translation>
    </message>
    <message>
        <source>Save as expectation</source>
        <translation>Als Erwartung speichern</translation>
    </message>
    <message>
        <source>Clear the trace</source>
        <translation>Pfadanalyse zurücksetzen</translation>
    </message>
    <message>
        <source>Can this reach that? Choose two ends above, or select two cards and press Trace.</source>
        <translation>Kommt der Datenverkehr an? Wählen Sie oben zwei Enden, oder wählen Sie zwei Karten aus und klicken Sie auf „Pfadanalyse“.</translation>
    </message>
    <message>
        <source>Now choose where the traffic goes: above, or with Trace to Here on a card.</source>
        <translation>Wählen Sie nun das Ziel des Datenverkehrs: oben oder mit „Bis hierher verfolgen“ auf einer Karte.</translation>
    </message>
    <message>
        <source>Now choose where the traffic starts: above, or with Trace from Here on a card.</source>
        <translation>Wählen Sie nun die Quelle des Datenverkehrs: oben oder mit „Von hier verfolgen“ auf einer Karte.</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>Rückweg</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Hinweg</translation>
    </message>
    <message>
        <source>Hop %1, %2</source>
        <translation>Hop %1, %2</translation>
    </message>
    <message>
        <source>Saved as expectation “%1”. Every check now traces it.</source>
        <translation>Als Erwartung „%1“ gespeichert. Jede Prüfung verfolgt nun diesen Pfad.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TraceSummary</name>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Part whose way is shown</source>
        <translation>Teil, dessen Weg gezeigt wird</translation>
    </message>
    <message>
        <source>Parts of the traffic go different ways. Choose which to show.</source>
        <translation>Teile des Datenverkehrs nehmen verschiedene Wege. Wählen Sie, welcher gezeigt wird.</translation>
    </message>
    <message>
        <source>On the way back: %1</source>
        <translation>Auf dem Rückweg: %1</translation>
    </message>
    <message>
        <source>All of it arrives, and so does the reply.</source>
        <translation>Alles kommt an, auch die Antwort.</translation>
    </message>
    <message>
        <source>Expectation %1 is met.</source>
        <translation>Erwartung %1 ist erfüllt.</translation>
    </message>
    <message>
        <source>Expectation %1 is not proven.</source>
        <translation>Erwartung %1 ist nicht nachgewiesen.</translation>
    </message>
    <message>
        <source>Expectation %1 is broken.</source>
        <translation>Erwartung %1 ist verletzt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>&quot;Blocked: TCP 443 from 10.0.0.0/25&quot;</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>netloom::ui::TrafficInput</name>
    <message>
        <source>Protocol to trace</source>
        <translation>Zu verfolgendes Protokoll</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>Any protocol.</extracomment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Ports to trace</source>
        <translation>Zu verfolgende Ports</translation>
    </message>
    <message>
        <source>Every port</source>
        <translation>Alle Ports</translation>
    </message>
    <message>
        <source>Ports, such as 443, 8000-8080 or 80, 443</source>
        <translation>Ports, etwa 443, 8000-8080 oder 80, 443</translation>
    </message>
</context>
<context>
    <name>netloom::ui::VariableForm</name>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
</context>
<context>
    <name>netloom::ui::VariablesPanel</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Preview value</source>
        <translation>Vorschauwert</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Used in</source>
        <translation>Verwendet in</translation>
    </message>
    <message>
        <source>These values serve checks and plans. Saves and exports keep the placeholders.</source>
        <translation>Diese Werte gelten für Prüfungen und Pläne. Beim Speichern und Exportieren bleiben die Platzhalter erhalten.</translation>
    </message>
    <message>
        <source>Type ${NAME} or ${NAME:=default} in any field, and it is listed here.</source>
        <translation>Geben Sie ${NAME} oder ${NAME:=default} in ein beliebiges Feld ein, und die Variable erscheint hier.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>No check reads it</source>
        <translation>Von keiner Prüfung gelesen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ve&amp;rgrößern</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>Aus&amp;wahl einpassen</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+Ö</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+Ä</translation>
    </message>
    <message>
        <source>Co&amp;llapse All</source>
        <translation>Alle&amp;s zuklappen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+[</source>
        <translation>Ctrl+Shift+Ö</translation>
    </message>
    <message>
        <source>E&amp;xpand All</source>
        <translation>&amp;Alles aufklappen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+]</source>
        <translation>Ctrl+Shift+Ä</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minikarte</translation>
    </message>
    <message>
        <source>Ctrl+Shift+9</source>
        <translation>Ctrl+Shift+9</translation>
    </message>
    <message>
        <source>&amp;Collapse Selection</source>
        <translation>Auswahl z&amp;uklappen</translation>
    </message>
    <message>
        <source>&amp;Expand Selection</source>
        <translation>Auswahl au&amp;fklappen</translation>
    </message>
</context>
<context>
    <name>netloom::ui::VpcCommands</name>
    <message>
        <source>Add a Public Subnet</source>
        <translation>Öffentliches Subnetz hinzufügen</translation>
    </message>
    <message>
        <source>Add a Private Subnet</source>
        <translation>Privates Subnetz hinzufügen</translation>
    </message>
    <message>
        <source>Set Up Machines in Another VPC…</source>
        <translation>VMs in anderer VPC einrichten…</translation>
    </message>
    <message>
        <source>Select the VPC or the machine group that this is for.</source>
        <translation>Wählen Sie die VPC oder die VM-Gruppe aus, für die dies gilt.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::WelcomePage</name>
    <message>
        <source>What you open or save will be listed here.</source>
        <translation>Was Sie öffnen oder speichern, wird hier aufgelistet.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Design the network under your Kubernetes clusters.</source>
        <translation>Entwerfen Sie das Netzwerk unter Ihren Kubernetes-Clustern.</translation>
    </message>
    <message>
        <source>Empty design</source>
        <translation>Leerer Entwurf</translation>
    </message>
    <message>
        <source>Draw from scratch.</source>
        <translation>Von Grund auf zeichnen.</translation>
    </message>
    <message>
        <source>Open YAML…</source>
        <translation>YAML öffnen…</translation>
    </message>
    <message>
        <source>Open a design file, or ASO and Cluster API manifests.</source>
        <translation>Eine Entwurfsdatei oder Manifeste für ASO und Cluster API öffnen.</translation>
    </message>
    <message>
        <source>Import from Azure…</source>
        <translation>Aus Azure importieren…</translation>
    </message>
    <message>
        <source>Draw what a subscription holds.</source>
        <translation>Den Inhalt eines Abonnements zeichnen.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>You can also drop files or a folder on this window.</source>
        <translation>Sie können auch Dateien oder einen Ordner auf diesem Fenster ablegen.</translation>
    </message>
    <message>
        <source>Begin with a starter</source>
        <translation>Mit einem Startentwurf beginnen</translation>
    </message>
    <message>
        <source>Give a name, a region, an address range and a cluster size. Netloom sizes the subnets.</source>
        <translation>Geben Sie Name, Region, Adressbereich und Clustergröße an. Netloom bemisst die Subnetze.</translation>
    </message>
</context>
<context>
    <name>netloom::ui::WindowSet</name>
    <message>
        <source>Your edits could not be autosaved. %1</source>
        <translation>Ihre Änderungen konnten nicht automatisch gesichert werden. %1</translation>
    </message>
</context>
<context>
    <name>netloom::ui::Workspace</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::YamlPanel</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>What Save writes</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the whole text</source>
        <translation>Gesamten Text kopieren</translation>
    </message>
    <message>
        <source>Draw something or open a file, and its YAML shows here with each edit marked.</source>
        <translation>Zeichnen Sie etwas, oder öffnen Sie eine Datei. Das YAML erscheint dann hier, und jede Änderung wird markiert.</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <extracomment>The name of a file that the last edit changed.</extracomment>
        <translation>%1 (geändert)</translation>
    </message>
</context>
<context>
    <name>netloom::ui::YamlView</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
</context>
</TS>

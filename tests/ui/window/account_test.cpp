#include "core/account/account.h"
#include "tests/core/account/support/fake_entra.h"
#include "tests/core/account/support/memory_store.h"
#include "tests/ui/window/window_driver.h"
#include "ui/dialogs/target_picker.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace netloom::ui {

/// A window, with Entra and ARM on loopback. It is the window's transport and its browser.
class Office : public QObject, public arm::Transport
{
    Q_OBJECT

public:
    Office()
    {
        QDesktopServices::setUrlHandler("http", this, "browse");
        openWindow();
    }

    ~Office() override
    {
        user.reset();
        QDesktopServices::unsetUrlHandler("http");
    }

    void openWindow()
    {
        QProcessEnvironment environment;
        environment.insert("AZURE_AUTHORITY_HOST", entra.authority());
        const account::Surroundings surroundings{this, nullptr, environment, &keychain, m_folder.path()};
        user.emplace(shopDesign, std::make_shared<account::Account>(surroundings));
    }

    void send(const arm::Request &request, QObject *context,
              std::function<void(const arm::Response &)> done) override
    {
        if (!arm::isLoopback(request.url))
            qFatal("A request would leave this computer.");
        m_network.send(request, context, std::move(done));
    }

    Q_INVOKABLE void browse(const QUrl &page) { entra.browse(page); }

    TargetPicker &picker() { return user->find<TargetPicker>({}, &user->window()); }

    /// Opens the picker's menu if need be, and waits for the item.
    bool pick(const QString &text)
    {
        if (!QApplication::activePopupWidget())
            user->clickAt(picker(), picker().rect().center());
        if (!QTest::qWaitFor([&] { return menuItems().contains(text); }, 20'000))
            return false;
        user->pick(text);
        return true;
    }

    static QStringList menuItems()
    {
        QStringList texts;
        if (const QWidget *menu = QApplication::activePopupWidget()) {
            for (const QAction *action : menu->actions())
                texts << action->text();
        }
        return texts;
    }

    void fillForm(const QString &method, const QString &clientId = "app")
    {
        QVERIFY(pick("Sign In…"));
        user->chooseInCombo("Sign in with", method);
        QVERIFY(!user->find<QPushButton>("Sign In").isEnabled());
        user->fill(user->find("Client id"), clientId);
        auto &cloud = user->find<QComboBox>("Cloud");
        QTest::keyClick(&cloud, Qt::Key_End);
        user->fill(user->find("Endpoint"), entra.endpoint());
    }

    void signInAndChoose()
    {
        fillForm("Browser");
        user->click("Sign In");
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), 20'000);
        QVERIFY(pick("Production\tsub-prod"));
    }

    QStringList suggestionsOf(const QString &selector, const QString &key)
    {
        user->select(selector);
        auto &input = user->find<QLineEdit>({}, &user->find(key));
        input.setFocus();
        user->press(Qt::Key_Down);
        QStringList texts;
        if (const auto *list = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget())) {
            for (int row = 0; row < list->model()->rowCount(); ++row)
                texts << list->model()->index(row, 0).data().toString();
            user->press(Qt::Key_Escape);
        }
        return texts;
    }

    testing::FakeEntra entra;
    testing::MemoryStore keychain;
    std::optional<WindowDriver> user;

private:
    QTemporaryDir m_folder;
    arm::NetworkTransport m_network;
};

class AccountTest : public QObject
{
    Q_OBJECT

private slots:
    void picksATenantAndSubscriptionThatOutlastTheWindow()
    {
        Office office;
        office.signInAndChoose();
        QCOMPARE(office.picker().currentText(), "Production");
        QCOMPARE(office.picker().target().subscription, "sub-prod");
        QCOMPARE(office.picker().target().cloud.endpoint, office.entra.cloud().endpoint);

        const qsizetype requests = office.entra.tokenRequests.size();
        office.openWindow();
        QCOMPARE(office.picker().currentText(), "Production");
        QCOMPARE(office.entra.tokenRequests.size(), requests);

        QVERIFY(office.pick("Tenant"));
        QTRY_VERIFY(Office::menuItems().contains("Home && Co"));
        QVERIFY(office.pick("guest.example"));
        QTRY_VERIFY(Office::menuItems().contains("Partner\tsub-gues"));
        QTRY_VERIFY(office.picker().target().isRehearsal);
        QVERIFY(office.pick("Partner\tsub-gues"));
        QCOMPARE(office.picker().target().subscription, "sub-guest");

        QVERIFY(office.pick("Sign Out"));
        QTRY_VERIFY(office.keychain.entries.isEmpty());
        QVERIFY(office.picker().target().isRehearsal);
        QCOMPARE(office.entra.prompts, 1);
    }

    void showsTheDeviceCodeAndThatThereIsNoKeychain()
    {
        Office office;
        office.keychain.callsLeft = 0;
        office.fillForm("Device code");
        office.user->click("Sign In");
        office.user->click("Copy Code");
        QCOMPARE(QApplication::clipboard()->text(), "WDJB-MJHT");
        VERIFY_CONTAINS(WindowDriver::textIn(office.user->front()), "WDJB-MJHT");
        office.user->click("Back");
        office.user->click("Sign In");
        office.user->find("Copy Code");
        office.entra.enterCode();
        office.user->find("Continue");
        VERIFY_CONTAINS(WindowDriver::textIn(office.user->front()), "only until Netloom closes");
        office.user->click("Continue");
        QVERIFY(office.pick("development\tsub-dev"));

        office.openWindow();
        office.user->clickAt(office.picker(), office.picker().rect().center());
        QTRY_VERIFY(WindowDriver::textIn(*QApplication::activePopupWidget()).contains("sign in again"));
        QCOMPARE(office.entra.prompts, 2);
    }

    void explainsARefusalAndLetsTheUserTryAgain()
    {
        Office office;
        office.fillForm("Service principal");
        office.user->fill(office.user->find("Tenant"), "home");
        office.user->fill(office.user->find("Client secret"), "wrong");
        office.user->press(Qt::Key_Return);
        QTRY_VERIFY(WindowDriver::textIn(office.user->front()).contains("Use the secret's value"));
        office.user->fill(office.user->find("Client secret"), "s3cret+%41");
        office.user->click("Sign In");
        QTRY_VERIFY(Office::menuItems().contains("Production\tsub-prod"));
        VERIFY_CONTAINS(WindowDriver::textIn(*QApplication::activePopupWidget()), "the application app");
    }

    void suggestsWhatTheSubscriptionOffers()
    {
        Office office;
        QVERIFY(office.suggestionsOf("resourceGroup/shop", "location").contains("eastus"));
        office.signInAndChoose();
        QTRY_VERIFY(!office.user->editor().offerings().endpointServices.isEmpty());
        QCOMPARE(office.suggestionsOf("resourceGroup/shop", "location"),
                 (QStringList{"atlantis", "westeurope"}));
        QCOMPARE(office.suggestionsOf("subnet/data", "serviceEndpoints"), QStringList{"Microsoft.Novel"});

        QVERIFY(office.pick("Sign Out"));
        QVERIFY(office.suggestionsOf("subnet/data", "serviceEndpoints").contains("Microsoft.KeyVault"));
    }

    void signsInAgainWhenAnApplyNeedsASecondFactor()
    {
        Office office;
        office.signInAndChoose();
        office.entra.writesNeedMfa = true;
        office.user->click("Apply…");
        office.user->click("Apply 6");
        const auto hasWrittenASubnet = [&office] {
            return std::ranges::any_of(office.entra.armRequests, [](const rehearsal::Request &request) {
                return request.method == "PUT" && request.url.path().endsWith("/subnets/data");
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasWrittenASubnet(), 60'000);
        QCOMPARE(office.entra.prompts, 2);
        QVERIFY(office.user->front().windowTitle() != "Sign In Again");
    }
};

NETLOOM_TEST(AccountTest)

} // namespace netloom::ui

#include "account_test.moc"

#include "core/kinds/keys.h"
#include "core/rehearsal/server.h"
#include "tests/ui/window/window_driver.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/mark_layer.h"
#include "ui/dialogs/plan_view.h"
#include "ui/style/theme.h"
#include "ui/window/delivery_controller.h"

#include <QApplication>
#include <QHelpEvent>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QToolTip>

namespace netloom::ui {

class ApplyingTest : public QObject
{
    Q_OBJECT

private slots:
    void marksThePlanOnACanvasThatStaysInUse()
    {
        WindowDriver user(shopDesign);
        user.click("Apply…");
        user.find("Apply 6");
        QCOMPARE(signOn(user, "vnet/spoke"), Mark::Type::Create);
        QCOMPARE(signOn(user, "route/out"), Mark::Type::Create);
        const QRect canvas = areaOf(user.find<CanvasView>());
        QVERIFY(!canvas.intersects(areaOf(user.find<ApplyDialog>())));
        user.clickCard("routeTable/egress");
        QCOMPARE(user.editor().selection(), QList{user.id("routeTable/egress")});

        // A move leaves the plan as it is. Another edit takes it back.
        user.press(Qt::Key_Down);
        QVERIFY(user.editor().isModified());
        QCOMPARE(headingIn(user), "Review the plan");
        user.press(Qt::Key_Delete);
        QCOMPARE(headingIn(user), "The design has changed");
        QVERIFY(!marksIn(user).contentOf(user.id("vnet/spoke")));
        user.click("Plan Again");
        user.click("Apply 4");
        QTRY_COMPARE(headingIn(user), "The rehearsal succeeded");
        QCOMPARE(signOn(user, "vnet/spoke"), Mark::Type::Done);
        user.click("Close");
        QVERIFY(!marksIn(user).contentOf(user.id("vnet/spoke")));
        QVERIFY(user.find<CanvasView>().width() > canvas.width());
    }

    void marksADeletionOnWhatHeldIt()
    {
        WindowDriver user(shopDesign);
        applyInFull(user);
        user.select("subnet/data");
        user.press(Qt::Key_Delete);
        user.click("Apply…");
        user.find<PlanView>();
        const MarkItem::Content &vnet = *marksIn(user).contentOf(user.id("vnet/spoke"));
        QCOMPARE(vnet.tagText, "data");
        QCOMPARE(vnet.tagSign, Mark::Type::Delete);
        QVERIFY(!vnet.sign);
    }

    void drawsEachMarkInAShapeOfItsOwn()
    {
        Colors grey = Colors::of(Theme::Light);
        grey.success = grey.accent = grey.warning = grey.error = Qt::black;
        QList<QImage> pictures;
        for (int type = 0; type <= int(Mark::Type::Failed); ++type) {
            const QImage picture = markIcon(Mark::Type(type), grey).pixmap(16).toImage();
            QVERIFY(!pictures.contains(picture));
            pictures << picture;
        }
    }

    void saysWhatIsBilledAndHowLongItTakes()
    {
        rehearsal::Server azure({}, {.pace = rehearsal::Pace::Instant});
        WindowDriver user(shopDesign + "    natGateways:\n      - name: nat\n");
        applyTo(user, azure);
        const auto &plan = user.find<PlanView>();
        const QString text = WindowDriver::textIn(user.find<ApplyDialog>());
        VERIFY_CONTAINS(text, "billed by the hour");
        VERIFY_CONTAINS(text, "It should take");
        VERIFY_CONTAINS(text, "“Netloom rehearsal (simulation)” (1234)");
        QCOMPARE(plan.findItems("Billed: ", Qt::MatchStartsWith | Qt::MatchRecursive).size(), 1);
    }

    void showsAFailureOnItsCardAsPlainText()
    {
        const auto refuseVnets = [](const rehearsal::Request &request) {
            return request.url.fileName() == "spoke"
                       ? QJsonObject{{"code", "NoRoom"}, {"message", "It is <b>full</b>."}}
                       : QJsonObject();
        };
        rehearsal::Server azure({}, {.pace = rehearsal::Pace::Instant, .operationFault = refuseVnets});
        QString requestId;
        connect(&azure, &rehearsal::Server::served,
                [&](const rehearsal::Request &request, const rehearsal::Reply &reply) {
                    if (request.method == "PUT" && request.url.fileName() == "spoke")
                        requestId = QString::fromLatin1(reply.headers["x-ms-request-id"]);
                });
        WindowDriver user(shopDesign);
        applyTo(user, azure);
        user.click("Apply 6");
        user.find("Plan Again");

        const MarkItem::Content &vnet = *marksIn(user).contentOf(user.id("vnet/spoke"));
        QCOMPARE(vnet.failure, "It is <b>full</b>. (NoRoom)");
        QCOMPARE(vnet.requestId, requestId);
        QCOMPARE(signOn(user, "subnet/data"), Mark::Type::Stopped);
        QCOMPARE(signOn(user, "routeTable/egress"), Mark::Type::Done);

        auto &canvas = user.find<CanvasView>();
        const QRect card = canvas.viewportRectOf(user.id("vnet/spoke"));
        const QPoint title(card.center().x(), card.top() + 8);
        QHelpEvent hover(QEvent::ToolTip, title, canvas.viewport()->mapToGlobal(title));
        QApplication::sendEvent(canvas.viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), "It is &lt;b&gt;full&lt;/b&gt;.");
        VERIFY_CONTAINS(QToolTip::text(), requestId);
        QToolTip::hideText();
    }

    void showsTheNewPlanWhenAzureHasChanged()
    {
        rehearsal::Server azure({}, {.pace = rehearsal::Pace::Instant});
        WindowDriver user(shopDesign);
        applyTo(user, azure);
        user.click("Apply 6");
        user.click("Close");
        user.select("subnet/data");
        user.fillField(keys::addresses, "10.20.8.0/24");
        VERIFY_OK(user.editor().save());
        applyTo(user, azure);
        user.find("Apply 1");

        QCOMPARE(call(azure, "DELETE", "Microsoft.Network/routeTables/egress/routes/out").status, 202);
        user.click("Apply 1");
        user.find("Apply 2");
        QCOMPARE(headingIn(user), "Azure changed since the plan");
        QCOMPARE(signOn(user, "route/out"), Mark::Type::Create);
        QCOMPARE(signOn(user, "subnet/data"), Mark::Type::Update);
        user.click("Apply 2");
        QTRY_COMPARE(headingIn(user), "Applied");
    }

    void destroysOnlyOnceTheNameIsTypedAndNothingIsLocked()
    {
        rehearsal::Server azure({}, {.pace = rehearsal::Pace::Instant});
        WindowDriver user(shopDesign);
        applyTo(user, azure);
        user.click("Apply 6");
        user.click("Close");
        const QString lock = "Microsoft.Authorization/locks/keep";
        QCOMPARE(call(azure, "PUT", lock, {{"properties", QJsonObject{{"level", "CanNotDelete"}}}}).status,
                 201);
        controllerOf(user).destroy(targetFor(azure));
        VERIFY_CONTAINS(user.find<PlanView>().topLevelItem(0)->text(0), "keep");
        QCOMPARE(headingIn(user), "This plan cannot be carried out");

        call(azure, "DELETE", lock);
        user.click("Plan Again");
        user.find<QLineEdit>("Name to confirm");
        QCOMPARE(signOn(user, "vnet/spoke"), Mark::Type::Delete);
        user.type("sho");
        QVERIFY(!user.find<QPushButton>("Destroy").isEnabled());
        user.type("p");
        user.press(Qt::Key_Return);
        QCOMPARE(headingIn(user), "Destroy what this design created?");
        user.click("Destroy");
        QTRY_COMPARE(headingIn(user), "Destroyed");
        QCOMPARE(call(azure, "GET", "Microsoft.Network/virtualNetworks/spoke").status, 404);
    }

    void adoptsOnlyWhatIsTicked()
    {
        WindowDriver user(shopDesign);
        applyInFull(user);
        user.press(QKeySequence("Ctrl+Shift+S"));
        user.chooseFile(user.path("copy.yaml"));
        user.click("Apply…");
        const auto &names = user.find<QListWidget>("Resources to adopt");
        QCOMPARE(names.item(0)->text(), "resourceGroup/shop");
        for (int row = 0; row < names.count(); ++row) {
            user.clickAt(*names.viewport(), {names.viewport()->width() - 20,
                                             names.visualItemRect(names.item(row)).center().y()});
            user.press(Qt::Key_Space);
        }
        QVERIFY(!user.find<QPushButton>("Plan to Adopt").isEnabled());
    }

    void asksBeforeClosingOnAnApply()
    {
        // On a clock that stands still, no operation ever ends.
        rehearsal::Server azure({}, {.pace = rehearsal::Pace::Recorded, .now = [] { return qint64{1}; }});
        WindowDriver user(shopDesign);
        applyTo(user, azure);
        user.click("Apply 6");
        QTRY_COMPARE(signOn(user, "vnet/spoke"), Mark::Type::Running);
        VERIFY_CONTAINS(WindowDriver::textIn(user.find<ApplyDialog>()), " left.");
        user.click("Apply…");
        QCOMPARE(headingIn(user), "Applying…");

        user.press(QKeySequence("Ctrl+Q"));
        QVERIFY(user.window().isVisible());
        user.click("Stop It");
        QTRY_VERIFY(!user.window().isVisible());
    }

private:
    static QString headingIn(WindowDriver &user) { return user.find<QLabel>("title").text(); }
    static MarkLayer &marksIn(WindowDriver &user) { return user.find<CanvasView>().marks(); }
    static QRect areaOf(const QWidget &widget) { return {widget.mapToGlobal(QPoint()), widget.size()}; }
    static DeliveryController &controllerOf(WindowDriver &user)
    {
        return *user.window().findChild<DeliveryController *>();
    }
    static deploy::Target targetFor(const rehearsal::Server &azure)
    {
        return {.cloud = arm::Cloud{azure.url()}, .subscription = "1234"};
    }

    static std::optional<Mark::Type> signOn(WindowDriver &user, const QString &selector)
    {
        const MarkItem::Content *content = marksIn(user).contentOf(user.id(selector));
        return content ? content->sign : std::nullopt;
    }

    static void applyTo(WindowDriver &user, rehearsal::Server &azure)
    {
        if (azure.url().port() <= 0 && !azure.listen())
            qFatal("Cannot listen on loopback.");
        controllerOf(user).apply(targetFor(azure));
    }

    static void applyInFull(WindowDriver &user)
    {
        user.click("Apply…");
        user.click("Apply 6");
        user.click("Close");
    }

    static rehearsal::Reply call(rehearsal::Server &azure, const QByteArray &method, const QString &path,
                                 const QJsonObject &body = {})
    {
        const QUrl url = targetFor(azure).cloud.urlOf(
            "/subscriptions/1234/resourceGroups/shop/providers/" + path, "2025-03-01");
        return azure.answer({method, url, {}, QJsonDocument(body).toJson()});
    }
};

NETLOOM_TEST(ApplyingTest)

} // namespace netloom::ui

#include "applying_test.moc"

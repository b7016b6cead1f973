#include "core/deploy/plan_format.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/deploy/test_bed.h"

#include <QDir>
#include <QSignalSpy>

namespace netloom::deploy {

using testing::awaitApply;
using testing::awaitPlan;
using testing::TestBed;

class DeploymentTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { VERIFY_OK(resetRehearsal()); }

    void keepsARehearsalBetweenRunsAndAwayFromTheDesign()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shop.yaml");
        const Network network = resolve(testing::Shop().design);
        {
            Deployment first(instant());
            VERIFY_CONTAINS(toText(*awaitPlan(first, rehearsal(), path, network)), "a simulation");
            VERIFY_OK(awaitApply(first));
        }
        Deployment second(instant());
        QVERIFY(awaitPlan(second, rehearsal(), path, network)->isEmpty());
        VERIFY_REFUSED(awaitPlan(second, rehearsal(), folder.filePath("copy.yaml"), network),
                       "earlier rehearsals");
        QVERIFY(QDir(folder.path()).isEmpty());
        QVERIFY(realDeploymentsOf(path)->isEmpty());

        VERIFY_OK(resetRehearsal());
        QCOMPARE(awaitPlan(second, rehearsal(), path, network)->count(Action::Create), 17);
    }

    void rehearsesAnUnsavedDesignAmongWhatItTakesToExist()
    {
        testing::Shop shop;
        shop.design.set(shop.group, keys::existing, "true");
        shop.design.set(shop.hub, keys::existing, "true");
        shop.design.set(shop.pods, keys::routeTable,
                        "/subscriptions/s2/resourceGroups/it/providers/Microsoft.Network/routeTables/shared");
        const Network network = resolve(shop.design);

        Deployment deployment(instant());
        QCOMPARE(awaitPlan(deployment, rehearsal(), {}, network)->count(Action::Create), 15);
        VERIFY_OK(awaitApply(deployment));
        QVERIFY(awaitPlan(deployment, rehearsal(), {}, network)->isEmpty());
        QVERIFY(!QFile::exists(rehearsalStateFile()));
    }

    void rehearsesWithItsOwnClockAndTransport()
    {
        Design design;
        const ResourceId group =
            design.add(kinds::resourceGroup(), {}, {{keys::name, "g"}, {keys::location, "westeurope"}});
        design.add(kinds::routeTable(), group, {{keys::name, "t"}});
        Deployment deployment;
        QStringList lines;
        connect(&deployment, &Deployment::progressed, [&](const Progress &news) { lines << toText(news); });
        VERIFY_OK(awaitPlan(deployment, rehearsal(), {}, resolve(design)));
        VERIFY_OK(awaitApply(deployment));
        QCOMPARE(lines, QStringList({"[0/2] Creating resourceGroup/g", "[1/2] Created resourceGroup/g",
                                     "[1/2] Creating routeTable/t", "[2/2] Created routeTable/t"}));
    }

    void refusesWhatItCannotPlan()
    {
        TestBed bed;
        VERIFY_REFUSED(awaitPlan(bed.deployment, bed.target, {}, resolve(bed.design)), "Save the design");
        bed.target.adoptions = {"vnet/hbu"};
        VERIFY_REFUSED(bed.plan(), "vnet/hub");
        bed.target.adoptions = {"pool/system"};
        VERIFY_REFUSED(bed.plan(), "cannot be adopted");
        bed.target.adoptions.clear();
        bed.target.subscription = "s1/../s2";
        VERIFY_REFUSED(bed.plan(), "not the id");
        bed.target.subscription.clear();
        VERIFY_REFUSED(bed.plan(), "--subscription");
    }

    void signsInAsTheApplicationInTheEnvironment()
    {
        testing::ScriptedServer authority;
        authority.on("POST", "/t/oauth2/v2.0/token",
                     rehearsal::Reply::json(200, {{"access_token", "granted"}, {"expires_in", 3600}}));
        TestBed bed;
        Services services{&bed.clock, &bed.clock};
        services.environment.insert("AZURE_AUTHORITY_HOST", authority.url().toString());
        services.environment.insert("AZURE_TENANT_ID", "t");
        services.environment.insert("AZURE_CLIENT_ID", "app");
        services.environment.insert("AZURE_CLIENT_SECRET", "hunter2");
        services.environment.insert("AZURE_SUBSCRIPTION_ID", "s1");
        bed.target.subscription.clear();
        bed.design.set(bed.ssh, keys::description, "hunter2");

        Deployment deployment(services);
        VERIFY_OK(awaitPlan(deployment, bed.target, bed.designPath, resolve(bed.design)));
        VERIFY_OK(awaitApply(deployment));
        QCOMPARE(authority.requests().size(), 1);
        for (const testing::Exchange &exchange : std::as_const(bed.log))
            QCOMPARE(exchange.request.headers["authorization"], "Bearer granted");
        const QByteArray record = testing::contentOf(RecordFile::beside(bed.designPath).path());
        QVERIFY(!record.contains("hunter2") && !record.contains("granted"));
        QCOMPARE(realDeploymentsOf(bed.designPath)->first().subscription, "s1");
    }

    void allowsOneApplyAtATimeAndNoStalePlan()
    {
        TestBed bed;
        Deployment second({&bed.clock, &bed.clock});
        Deployment third({&bed.clock, &bed.clock});
        VERIFY_OK(bed.plan());
        VERIFY_OK(awaitPlan(second, bed.target, bed.designPath, resolve(bed.design)));
        VERIFY_OK(awaitPlan(third, bed.target, bed.designPath, resolve(bed.design)));

        bed.deployment.apply();
        VERIFY_REFUSED(awaitApply(second), "being applied already");
        QTRY_VERIFY_WITH_TIMEOUT(!bed.deployment.isBusy(), 60000);
        VERIFY_REFUSED(awaitApply(third), "Plan again");
        QCOMPARE(bed.writes().size(), 17);
    }

    void announcesOnlyTheLatestPlan()
    {
        TestBed bed;
        const QSignalSpy plans(&bed.deployment, &Deployment::planned);
        bed.deployment.plan(bed.target, {}, {});
        VERIFY_OK(bed.plan());
        QCOMPARE(plans.size(), 1);

        bed.deployment.plan(bed.target, bed.designPath, resolve(bed.design));
        bed.deployment.cancel();
        QTRY_COMPARE(plans.size(), 2);
        VERIFY_REFUSED(plans.last().first().value<Result<Plan>>(), "cancelled");
    }

    void mayBeDestroyedFromItsOwnSignal()
    {
        const Network network = resolve(testing::Shop().design);
        auto deployment = std::make_unique<Deployment>(instant());
        VERIFY_OK(awaitPlan(*deployment, rehearsal(), {}, network));
        connect(deployment.get(), &Deployment::progressed, [&](const Progress &news) {
            if (news.endedSteps == 3)
                deployment.reset();
        });
        deployment->apply();
        QTRY_VERIFY_WITH_TIMEOUT(!deployment, 60000);
    }

private:
    static Target rehearsal() { return {.isRehearsal = true}; }
    static Services instant() { return {.rehearsalPace = rehearsal::Pace::Instant}; }
};

NETLOOM_TEST(DeploymentTest)

} // namespace netloom::deploy

#include "deployment_test.moc"

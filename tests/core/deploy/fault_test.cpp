#include "core/deploy/desired.h"
#include "core/deploy/ids.h"
#include "core/deploy/plan_format.h"
#include "tests/core/arm/support/direct_transport.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/core/deploy/faulty_azure.h"
#include "tests/core/deploy/test_bed.h"
#include "tests/core/deploy/varied_design.h"

namespace netloom::deploy {
namespace {

/// A deployment that is restarted at random, and applied again until it succeeds.
class Ordeal
{
public:
    Ordeal(int seed, bool usesHttp)
        : random(seed)
        , m_transport(usesHttp ? static_cast<arm::Transport *>(&clock) : &m_direct)
    {
        if (!m_server.listen())
            qFatal("Cannot listen on loopback.");
        m_environment.insert("AZURE_AUTHORITY_HOST", m_server.url().toString());
        m_environment.insert("AZURE_TENANT_ID", "t");
        m_environment.insert("AZURE_CLIENT_ID", "app");
        m_environment.insert("AZURE_CLIENT_SECRET", "secret");
        azure.onRequest = [this] { countDown(); };
    }

    RecordFile recordFile() const { return RecordFile::beside(m_path); }
    DeploymentKey key() const { return {m_server.url().toString(), "s1", "default"}; }

    Status converge(const Network &network, bool isDestroy)
    {
        int restartsLeft = azure.isFaulty ? 1 + random.bounded(5) / 4 : 0;
        for (int attempt = 0; attempt < 6; ++attempt) {
            const int fatalBefore = azure.fatalFailuresLeft;
            const Result<Plan> plan = restartAndPlan(network, isDestroy);
            if (!plan || plan->isEmpty())
                return plan ? Status() : plan.error();
            for (const Change &change : plan->changes)
                ++azure.faults[labelOf(change.action)];
            // A step takes about five requests.
            m_requestsLeft = restartsLeft-- > 0 ? random.bounded(1, 5 * int(plan->steps.size()) + 1) : -1;
            const std::optional<Status> outcome = applyUntilRestart();
            if (outcome && *outcome)
                return checkSecondPlan(network, isDestroy);
            if (outcome && azure.fatalFailuresLeft == fatalBefore)
                return Error::failed(outcome->error().message + '\n' + toText(*plan));
        }
        return Error::failed("It does not converge.");
    }

    QRandomGenerator random;
    testing::SimulatedClock clock;
    testing::FaultyAzure azure{clock, random};

private:
    Result<Plan> restartAndPlan(const Network &network, bool isDestroy)
    {
        m_isRunning = false;
        m_deployment.emplace(
            Services{.transport = m_transport, .clock = &clock, .environment = m_environment});
        clock.advance(std::chrono::seconds(QList{0, 2, 3600}[random.bounded(3)]));
        return testing::awaited<Result<Plan>>([&](QObject *context, auto done) {
            QObject::connect(&*m_deployment, &Deployment::planned, context, done);
            const Target target{.cloud = arm::Cloud{m_server.url()}, .subscription = "s1"};
            isDestroy ? m_deployment->planDestroy(target, m_path, network)
                      : m_deployment->plan(target, m_path, network);
        });
    }

    /// Nothing if it is cut short.
    std::optional<Status> applyUntilRestart()
    {
        return testing::awaited<std::optional<Status>>([&](QObject *context, auto done) {
            m_crash = [=, this] {
                clock.after({}, context, [=, this] {
                    ++azure.faults["restart"];
                    m_deployment.reset();
                    done(std::nullopt);
                });
            };
            QObject::connect(&*m_deployment, &Deployment::progressed, context,
                             [this] { m_isRunning = true; });
            QObject::connect(&*m_deployment, &Deployment::finished, context, done);
            QObject::connect(&*m_deployment, &Deployment::outdated, context,
                             [done](const Plan &plan) { done(Error::failed("Outdated: " + toText(plan))); });
            m_deployment->apply();
        });
    }

    void countDown()
    {
        if (m_isRunning && --m_requestsLeft == 0)
            m_crash();
        if (m_isRunning && azure.isFaulty && random.bounded(300) == 0) {
            ++azure.faults["closed laptop"];
            clock.advance(std::chrono::hours(9));
        }
    }

    Status checkSecondPlan(const Network &network, bool isDestroy)
    {
        const Result<Plan> plan = restartAndPlan(network, isDestroy);
        if (!plan)
            return plan.error();
        return plan->isEmpty() ? Status() : Error::failed("The second plan is not empty. " + toText(*plan));
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("shop.yaml");
    rehearsal::HttpServer::Handler m_answer = [this](const rehearsal::Request &request) {
        return azure.answer(request);
    };
    rehearsal::HttpServer m_server{m_answer};
    testing::DirectTransport m_direct{clock, std::chrono::milliseconds(50), m_answer};
    arm::Transport *m_transport;
    QProcessEnvironment m_environment;
    std::function<void()> m_crash;
    int m_requestsLeft = -1;
    bool m_isRunning = false;
    std::optional<Deployment> m_deployment;
};

void plantPlatform(testing::FaultyAzure &azure)
{
    const QString group = "/subscriptions/s1/resourceGroups/platform";
    azure.plant(group, {{"location", "westeurope"}});
    azure.plant(
        group + "/providers/Microsoft.Network/virtualNetworks/hub",
        testing::json(
            "{'location': 'westeurope', 'properties': {'addressSpace': {'addressPrefixes': ['10.0.0.0/16']}}}"));
}

void plantAmongTheDesign(testing::FaultyAzure &azure, QRandomGenerator &random)
{
    const QMap<QString, QByteArray> additions{
        {"virtualNetworks/spoke/subnets/theirs", "{'properties': {'addressPrefix': '10.250.9.0/24'}}"},
        {"routeTables/egress/routes/node-0",
         "{'properties': {'addressPrefix': '10.244.0.0/24', 'nextHopType': 'None'}}"},
        {"networkSecurityGroups/web/securityRules/k8s-azure-lb",
         "{'properties': {'priority': 500, 'direction': 'Inbound', 'access': 'Allow', 'protocol': 'Tcp', 'sourcePortRange': '*', "
         "'sourceAddressPrefix': '*', 'destinationAddressPrefix': '*', 'destinationPortRange': '80'}}"},
        {"routeTables/theirs", "{'location': 'westeurope'}"}};
    for (const auto &[path, body] : additions.asKeyValueRange()) {
        if (random.bounded(2) == 0)
            azure.plant(testing::Shop::idOf(path), testing::json(body));
    }
    azure.plantTag(testing::Shop::idOf("virtualNetworks/spoke"), "cost");
}

/// Judged by the subscription's own state, and not by what the client reads of it.
QStringList harmDone(const Ordeal &ordeal, const QList<Wanted> &wanted)
{
    const auto &[store, created, foreign] = ordeal.azure.state;
    const Record record = *ordeal.recordFile().read(ordeal.key());
    QStringList harm = ordeal.azure.offences;
    QSet<QString> leftOver = created;
    for (const Wanted &resource : wanted) {
        leftOver.remove(resource.id.toLower());
        const rehearsal::Stored *stored = store.find(resource.id);
        if (!stored || stored->property(u"provisioningState").toString("Succeeded") != "Succeeded")
            harm << "Not in place: " + resource.id;
        if (const Record::Entry *entry = record.find(resource.id); !entry || entry->isAdopted)
            harm << "Not recorded as created: " + resource.id;
    }
    for (const auto &[id, body] : foreign.asKeyValueRange()) {
        if (!store.find(id) || store.find(id)->body != body)
            harm << "Changed: " + id;
        leftOver.removeIf([&held = id](const QString &holder) { return ids::isWithin(held, holder); });
    }
    for (const QString &id : std::as_const(leftOver)) {
        if (store.find(id))
            harm << "Leaked: " + id;
    }
    if (!store.pending.isEmpty() || QFile::exists(flightLogFile(ordeal.recordFile(), ordeal.key(), false)))
        harm << "Something is still in flight.";
    return harm;
}

} // namespace

class FaultTest : public QObject
{
    Q_OBJECT

private slots:
    void converges_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(500, qEnvironmentVariableIntValue("NETLOOM_TEST_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    /// Of five runs, one is a first apply, three change a design that has been applied, and one destroys.
    void converges()
    {
        QFETCH(int, seed);
        const bool isFirst = seed % 5 == 0;
        const bool isDestroy = seed % 5 == 4;
        Ordeal ordeal(seed, seed % 71 == 0);
        std::optional<testing::VariedDesign> design;
        if (isFirst) {
            design.emplace(ordeal.random);
            plantPlatform(ordeal.azure);
        } else {
            const Result<Start> start = startFor(seed / 20);
            VERIFY_OK(start);
            design = start->design;
            ordeal.azure.state = start->state;
            Record record = start->record;
            record.key = ordeal.key();
            VERIFY_OK(ordeal.recordFile().write(record));
            plantAmongTheDesign(ordeal.azure, ordeal.random);
        }
        if (!isFirst && !isDestroy)
            design->vary(ordeal.random);
        const Network network = resolve(design->design());

        ordeal.azure.isFaulty = true;
        ordeal.azure.fatalFailuresLeft = ordeal.random.bounded(2);
        VERIFY_OK(ordeal.converge(network, isDestroy));
        QCOMPARE(
            harmDone(ordeal, isDestroy ? QList<Wanted>() : desiredState(network, "s1")->applied).join('\n'),
            QString());
        const rehearsal::Stored *spoke =
            ordeal.azure.state.store.find(testing::Shop::idOf("virtualNetworks/spoke"));
        QVERIFY(isFirst || !spoke || spoke->body["tags"]["cost"] == "theirs");

        ++m_runs;
        for (const auto &[fault, count] : ordeal.azure.faults.asKeyValueRange())
            m_faults[fault] += count;
    }

    /// Runs that met no faults would prove nothing.
    void cleanupTestCase()
    {
        qInfo() << m_runs << "runs converged through" << m_faults;
        const QStringList kinds{"throttling",    "5xx",           "lost reply", "failed operation",
                                "fatal failure", "expired token", "restart",    "closed laptop",
                                "Create",        "Update",        "Replace",    "Delete"};
        for (const QString &kind : kinds)
            QVERIFY2(m_faults.value(kind) >= m_runs / 20 || m_runs < 500, qPrintable(kind));
    }

private:
    struct Start
    {
        testing::VariedDesign design;
        testing::FaultyAzure::State state;
        Record record;
    };

    /// A design that has been applied without faults. Many runs share one.
    Result<Start> startFor(int number)
    {
        if (!m_starts.contains(number)) {
            Ordeal ordeal(-1 - number, false);
            const testing::VariedDesign design(ordeal.random);
            plantPlatform(ordeal.azure);
            if (const Status applied = ordeal.converge(resolve(design.design()), false); !applied)
                return applied.error();
            m_starts.emplace(number,
                             Start{design, ordeal.azure.state, *ordeal.recordFile().read(ordeal.key())});
        }
        return m_starts.at(number);
    }

    std::map<int, Start> m_starts;
    QMap<QString, int> m_faults;
    int m_runs = 0;
};

NETLOOM_TEST(FaultTest)

} // namespace netloom::deploy

#include "fault_test.moc"

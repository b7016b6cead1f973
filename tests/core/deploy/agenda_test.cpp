#include "core/deploy/agenda.h"
#include "core/deploy/progress.h"
#include "core/kinds/kinds.h"
#include "tests/support/testing.h"

namespace netloom::deploy {

class AgendaTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_plan = {}; }

    void givesALockToTheLongestChainFirst()
    {
        const qsizetype plain = add(kinds::subnet(), {}, {"hub"});
        const qsizetype forBastion = add(kinds::subnet(), {}, {"hub"});
        const qsizetype bastion = add(kinds::bastion(), {forBastion});
        Agenda agenda(m_plan, {});
        QCOMPARE(agenda.startNext(at(0)), QList{forBastion});
        agenda.succeed(forBastion);
        QCOMPARE(agenda.startNext(at(3)), QList({bastion, plain}));
    }

    void keepsTheBusiestLockBusy()
    {
        add(kinds::subnet(), {}, {"spoke"});
        const qsizetype peering = add(kinds::peering(), {}, {"hub", "spoke"});
        for (int later = 0; later < 3; ++later)
            add(kinds::peering(), {peering}, {"hub"});
        add(kinds::route(), {0});
        add(kinds::route(), {5});
        QCOMPARE(Agenda(m_plan, {}).startNext(at(0)), QList{peering});
    }

    void estimatesFromChainsAndQueues()
    {
        const qsizetype subnet = add(kinds::subnet(), {}, {"hub"});
        const qsizetype bastion = add(kinds::bastion(), {subnet});
        for (int peering = 0; peering < 10; ++peering)
            add(kinds::peering(), {}, {"hub"});
        Agenda agenda(m_plan, {});
        QCOMPARE(agenda.timeLeft(at(0)).count(), 577'000);
        agenda.startNext(at(0));
        QCOMPARE(agenda.timeLeft(at(2)).count(), 575'000);
        QCOMPARE(agenda.timeLeft(at(-3600)).count(), 577'000);
        QVERIFY(agenda.timeLeft(at(3600)).count() > 574'000);
        QCOMPARE(agenda.fail(subnet), QList{bastion});
        QCOMPARE(agenda.timeLeft(at(3)).count(), 30'000);

        m_plan.isRehearsal = true;
        QCOMPARE(Agenda(m_plan, rehearsal::Pace::Quick).timeLeft(at(0)).count(), 3'300);
    }

    void roundsTheTimeLeft()
    {
        using std::chrono::seconds;
        QCOMPARE(timeLeftText(seconds(3)), "a few seconds left");
        VERIFY_CONTAINS(timeLeftText(seconds(43)), "about 40 second");
        VERIFY_CONTAINS(timeLeftText(seconds(56)), "about 1 minute");
        VERIFY_CONTAINS(timeLeftText(seconds(577)), "about 10 minute");
    }

private:
    static QDateTime at(qint64 seconds) { return QDateTime::fromSecsSinceEpoch(1'800'000'000 + seconds); }

    qsizetype add(const Kind &kind, const QList<qsizetype> &after, const QStringList &locks = {})
    {
        m_plan.steps << Step{.change = m_plan.changes.size(), .after = after, .locks = locks};
        m_plan.changes << Change{.kind = &kind};
        return m_plan.steps.size() - 1;
    }

    Plan m_plan;
};

NETLOOM_TEST(AgendaTest)

} // namespace netloom::deploy

#include "agenda_test.moc"

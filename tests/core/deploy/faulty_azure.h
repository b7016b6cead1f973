#pragma once

#include "core/rehearsal/subscription.h"
#include "core/rehearsal/throttle.h"
#include "tests/core/arm/support/simulated_clock.h"

#include <QRandomGenerator>

namespace netloom::testing {

/// The rehearsal subscription and a token server, behind every kind of fault. It notes what a client must
/// never do.
class FaultyAzure
{
public:
    /// What outlasts a run, and can start another.
    struct State
    {
        rehearsal::Store store;
        QSet<QString> created;              ///< By the client. Ids are in lower case.
        QMap<QString, QJsonObject> foreign; ///< What someone else made, as it was stored.
    };

    FaultyAzure(SimulatedClock &clock, QRandomGenerator &random);

    rehearsal::Reply answer(const rehearsal::Request &request);

    /// Someone else creates a resource, if its parent exists.
    void plant(const QString &id, const QJsonObject &body);
    void plantTag(const QString &id, const QString &name);

    State state;
    bool isFaulty = false;
    int fatalFailuresLeft = 0; ///< Operations that will fail in a way that no retry cures.
    /// Hears of each request of the client's, after it has had its effect.
    std::function<void()> onRequest;

    QMap<QString, int> faults; ///< How often each kind has struck.
    QStringList offences;

private:
    rehearsal::Reply answerFaultily(const rehearsal::Request &request);
    rehearsal::Reply serve(const rehearsal::Request &request);
    rehearsal::Reply issueToken();
    QJsonObject operationFault();
    bool strikes(const QString &fault, int oneIn);
    rehearsal::Reply callAsSomeoneElse(const QByteArray &method, const QString &id, const QJsonObject &body);

    SimulatedClock &m_clock;
    QRandomGenerator &m_random;
    rehearsal::Behaviour m_behaviour;
    rehearsal::Throttle m_throttle;
    QSet<QString> m_createdNow;
    QMap<QByteArray, QDateTime> m_expiries;
    QDateTime m_lastRevocation;
};

} // namespace netloom::testing

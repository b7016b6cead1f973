#pragma once

#include "core/analysis/network.h"
#include "core/deploy/progress.h"
#include "core/deploy/services.h"
#include "core/deploy/target.h"

#include <memory>

class QTemporaryDir;

namespace netloom::deploy {

class Session;

/// Plans and applies a design, for the window and the command line alike.
///
/// Nothing here blocks, and every signal comes from the event loop. Destroying it abandons the work in hand.
/// It does not validate the design: that is the caller's to do first.
class Deployment : public QObject
{
    Q_OBJECT

public:
    explicit Deployment(QObject *parent = nullptr);
    explicit Deployment(Services services, QObject *parent = nullptr);
    ~Deployment() override;

    /// Reads the subscription, writes nothing to it, and ends with planned(). Abandons earlier work.
    ///
    /// `designPath` is empty for an unsaved design. That can only be rehearsed, and in a subscription of its
    /// own, which lasts as long as this object.
    void plan(const Target &target, const QString &designPath, const Network &network);

    /// The same for deleting what the deployment created, and releasing what it adopted. That comes from the
    /// record, so the design may have errors, or have changed since.
    void planDestroy(const Target &target, const QString &designPath, const Network &network);

    /// Carries out the plan last announced, once, and ends with finished(). Refuses a plan with errors.
    ///
    /// It first reads the subscription again. If that gives another plan, it writes nothing and ends with
    /// outdated() instead.
    void apply();

    /// Takes the place of apply() for an empty plan, which may still have found that something in the record
    /// has gone. Saves the record if it differs, and sends nothing to Azure.
    Status updateRecord();

    /// Ends the work in hand with its usual signal and an error. Azure finishes what it has accepted.
    void cancel();

    /// An estimate for the apply in hand, or before that for the plan last announced.
    std::chrono::milliseconds timeLeft() const;

    bool isBusy() const { return m_activity != Activity::None; }

    /// After a plan refused because resources exist already: the `KIND/NAME` of those that could be adopted.
    const QStringList &adoptable() const { return m_adoptable; }

signals:
    void planned(const netloom::Result<netloom::deploy::Plan> &plan);
    /// Planning is held up by what an earlier apply left in flight.
    void waiting(const QString &message);
    void progressed(const netloom::deploy::Progress &progress);

    /// Azure changed between plan and apply, and nothing was written. apply() would now carry out `plan`.
    void outdated(const netloom::deploy::Plan &plan);

    /// An error lists each step that failed.
    void finished(const netloom::Status &status);

private:
    enum class Activity { None, Planning, Applying };

    void startSession(const Target &target, const QString &designPath, const Network &network,
                      bool isDestroy);

    Services m_services;
    std::unique_ptr<QTemporaryDir> m_scratch;
    std::unique_ptr<Session> m_session;
    Activity m_activity = Activity::None;
    QStringList m_adoptable;
};

} // namespace netloom::deploy

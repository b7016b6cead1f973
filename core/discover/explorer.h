#pragma once

#include "core/deploy/connection.h"
#include "core/discover/sketch.h"

namespace netloom::discover {

/// Looks into one subscription, for the window and the command line alike. It only reads.
///
/// Nothing here blocks, and every signal comes from the event loop. Destroying it abandons the work in hand.
class Explorer : public QObject
{
    Q_OBJECT

public:
    Explorer(deploy::Services services, deploy::Target target);

    /// Ends with groupsListed().
    void listGroups();

    /// Ends with discovered().
    void discover(QStringList groupNames, Purpose purpose);

signals:
    /// Sorted by name.
    void groupsListed(const netloom::Result<QStringList> &names);
    void discovered(const netloom::Result<netloom::discover::Sketch> &sketch);

private:
    void whenConnected(const std::function<void(const Result<QString> &subscription)> &then);

    deploy::Connection m_connection;
    QObject m_calls; ///< Last, so that calls in flight are abandoned before what they use is destroyed.
};

} // namespace netloom::discover

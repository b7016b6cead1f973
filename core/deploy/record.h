#pragma once

#include "core/base/result.h"
#include "core/deploy/overlay.h"
#include "core/model/variables.h"

namespace netloom::deploy {

/// What tells one deployment of a design file from another.
struct DeploymentKey
{
    QString endpoint;
    QString subscription;
    QString name;

    bool operator==(const DeploymentKey &) const = default;
};

/// The kind of the resource with this ARM id. Null if Netloom has none for it.
const Kind *kindAt(const QString &id);

/// What one deployment owns in Azure.
struct Record
{
    struct Entry
    {
        QString id;
        bool isAdopted = false; ///< Netloom did not create it, and so never deletes it.
        Claims claims;

        bool operator==(const Entry &) const = default;
    };

    DeploymentKey key;
    QString id; ///< The value of the ownership tag. Empty before the first apply.
    Variables variables;
    QMap<QString, Entry> entries; ///< By their ids in lower case.

    const Entry *find(const QString &resource) const;
    void set(const Entry &entry) { entries.insert(entry.id.toLower(), entry); }
    void forget(const QString &resource) { entries.remove(resource.toLower()); }

    bool operator==(const Record &) const = default;
};

/// The file that holds the records of one design file's deployments.
class RecordFile
{
public:
    RecordFile() = default;
    explicit RecordFile(QString path);

    static inline const QString suffix = QStringLiteral(".netloom-record");

    static RecordFile beside(const QString &designPath);

    const QString &path() const { return m_path; }

    /// None if the file does not exist.
    Result<QList<Record>> readAll() const;

    /// An empty record if the file has none for `key`.
    Result<Record> read(const DeploymentKey &key) const;

    /// Leaves the other records as they are.
    Status write(const Record &record) const;

private:
    QString m_path;
};

/// Where the design file has been applied, rehearsals aside. If anywhere, exports should only refer to its
/// network.
Result<QList<DeploymentKey>> realDeploymentsOf(const QString &designPath);

} // namespace netloom::deploy

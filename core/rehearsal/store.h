#pragma once

#include <QJsonObject>
#include <QMap>
#include <QSet>

namespace netloom::rehearsal {

/// A resource as stored: without its children, its etag, or anything else that view.h works out.
struct Stored
{
    QString id;
    QJsonObject body;
    QString etag;          ///< Of top-level resources, which share it with their children, and of DNS links.
    bool isSeeded = false; ///< Stands for something that a design says exists, so its fields may be unknown.

    QJsonValue property(QStringView name) const { return body[u"properties"][name]; }
    void setProperty(const QString &name, const QJsonValue &value);

    /// The id in a property of the form {"id": …}.
    QString reference(QStringView name) const { return property(name)[u"id"].toString(); }

    /// The values of a property that has a singular and a plural form.
    QStringList values(QStringView singular, QStringView plural) const;

    /// The prefixes of a vnet or a subnet.
    QStringList prefixes() const;

    /// Every resource that this one refers to.
    QStringList references() const;
};

/// A write that has been accepted and is not yet over.
struct PendingWrite
{
    QString id;
    QString name; ///< "PutSubnetOperation".
    QString resource;
    QStringList holds; ///< The top-level resources that take no other write meanwhile.
    qint64 due = 0;
    QJsonObject error; ///< What it will fail with, if anything.
    qint64 begun = 0;

    bool isDelete() const { return name.startsWith("Delete"); }
};

/// All that the stand-in remembers. Ids are compared without case.
class Store
{
public:
    const Stored *find(const QString &id) const;

    /// What lies below `path` at any depth, in order of id, without locks and role assignments.
    QList<Stored> below(const QString &path) const;

    /// All locks and role assignments.
    QList<Stored> authorizations() const { return m_authorizations.values(); }

    /// The resources that refer to `id`.
    QList<Stored> usersOf(const QString &id) const;

    void put(const Stored &resource);

    /// Also removes what lies below.
    void remove(const QString &id);

    /// Ids are counted, so the same requests give the same replies, and finished operations need no record.
    QString newGuid();
    QString newEtag() { return "W/\"" + newGuid() + '"'; }
    bool hasIssued(const QString &guid) const;
    int issuedCount() const { return m_issued; }

    QList<PendingWrite> pending;
    QJsonObject failures; ///< Errors by the id of their operation.

    QJsonObject toJson() const;
    static Store fromJson(const QJsonObject &json);

private:
    void forgetReferences(const QString &key);

    QMap<QString, Stored> m_resources;
    QMap<QString, Stored> m_authorizations;
    QMap<QString, QSet<QString>> m_users;
    int m_issued = 0;
};

} // namespace netloom::rehearsal

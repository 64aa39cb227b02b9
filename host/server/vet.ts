import { dataIn, isData, withIds } from "../common/patch.ts";
import { isGM, mayWrite } from "../common/permissions.ts";
import type { Data, Fault, Manifest, Stored, Write } from "../common/protocol.ts";
import type { Store } from "../common/store.ts";
import { newId } from "./world.ts";

export interface Rules {
  manifest: Manifest;
  faults: readonly Fault[];
}

function touches(changes: unknown, [key, ...rest]: string[]): boolean {
  if (key === undefined) return true;
  return (
    isData(changes) &&
    (`-=${key}` in changes || `==${key}` in changes || (key in changes && touches(changes[key], rest)))
  );
}

function touchesGmOnly({ documentTypes }: Manifest, documentName: string, stored: Stored, changes: Data): boolean {
  const fields = documentTypes?.[documentName]?.[String(stored.type)]?.gmOnlyFields ?? [];
  return fields.some((field) => touches(changes, ["system", ...field.split(".")]));
}

/** The write as it is to be applied, with ids and stamps. It throws if any part of it may not be made. */
export function vet(store: Store, user: Stored, write: Write, { manifest, faults }: Rules): Write {
  const { action, documentName, parentUuid, options } = write;
  const path = store.path(parentUuid);
  const made = new Set<string>();
  const lastModifiedBy = faults.includes("noLastModifiedBy") ? null : user._id;
  const stamp = { modifiedTime: Date.now(), lastModifiedBy, systemId: manifest.id, systemVersion: manifest.version };

  const data = write.data.map((given): Stored => {
    const fresh = action === "create" && !options.keepId;
    const entry = withIds(documentName, fresh ? { ...given, _id: null } : given, newId);
    const { _id } = entry;
    if (!/^[a-z0-9]{16}$/i.test(_id)) throw new Error(`"${_id}" is not a document id.`);
    const stored = store.find(path.at(-1), documentName, _id);
    if (action !== "create" && !stored) throw new Error(`${documentName} "${_id}" does not exist.`);
    if (action === "create" && (stored || made.has(_id)) && !faults.includes("keepIdOverwrites")) {
      throw new Error(`The id "${_id}" is already taken by another ${documentName}.`);
    }
    made.add(_id);

    const target = { documentName, data: action === "create" || !stored ? entry : stored };
    const reserved = action === "update" && !isGM(user) && touchesGmOnly(manifest, documentName, target.data, entry);
    if (reserved || !mayWrite(store, user, action, [...path, target], entry)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${_id}].`);
    }
    if (action === "delete") return { _id };
    const created = action === "create" && { createdTime: stamp.modifiedTime };
    return { ...entry, _stats: { ...dataIn(entry._stats), ...stamp, ...created } };
  });
  return { action, documentName, parentUuid, data, options: faults.includes("optionsDropped") ? {} : options };
}

/** The tables in which that text appears, in any column. New tables are searched too. */
export async function tablesMentioning(db, text) {
  const found = [];
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    if (JSON.stringify(rows).includes(text)) found.push(name);
  }
  return found.sort();
}

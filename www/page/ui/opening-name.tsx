/** It takes the name, since a game that is changed in place would not have it drawn again. */
export function OpeningName({ name }: { name: string | undefined }) {
  return name ? <small class="opening muted">{name}</small> : null;
}

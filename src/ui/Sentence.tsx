import { Fragment, type ReactNode } from 'react';
import { useTranslate, type MessageKey } from '../i18n/index.ts';

interface SentenceProps {
  message: MessageKey;
  /** What stands in each of the message's `%{places}`. */
  with: Record<string, ReactNode>;
}

/** Sets off a part's number. It is a private-use character, so no message has it. */
const MARK = '\uE000';

/** A message whose places hold elements, such as a bold name or a link, in the order that its language wants. */
export function Sentence({ message, with: parts }: SentenceProps): ReactNode {
  const translate = useTranslate();
  // The provider fills the places, since each has its own way of writing them.
  const marks = Object.fromEntries(Object.keys(parts).map((name, at) => [name, `${MARK}${at}${MARK}`]));
  const elements = Object.values(parts);
  return translate(message, marks)
    .split(MARK)
    .map((piece, index) => (
      <Fragment key={index}>{index % 2 === 0 ? piece : elements[Number(piece)]}</Fragment>
    ));
}

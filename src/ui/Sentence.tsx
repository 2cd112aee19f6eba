import { Fragment, type ReactNode } from 'react';
import { useTranslate, type MessageKey } from '../i18n/index.ts';

interface SentenceProps {
  message: MessageKey;
  /** What stands in each of the message's `%{places}`. */
  with: Record<string, ReactNode>;
}

/** A message whose places hold elements, such as a bold name or a link, in the order that its language wants. */
export function Sentence({ message, with: parts }: SentenceProps): ReactNode {
  const translate = useTranslate();
  return translate(message)
    .split(/%\{(\w+)\}/)
    .map((piece, index) => <Fragment key={index}>{index % 2 === 0 ? piece : parts[piece]}</Fragment>);
}

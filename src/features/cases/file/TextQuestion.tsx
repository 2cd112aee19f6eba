import { Typography } from '@mui/material';
import { useId, useState, type ReactElement } from 'react';
import { CASE_LIMITS, type CaseChange, type CaseFile } from '../../../dataProvider/journal/caseFile.ts';
import { useTranslate, type MessageKey } from '../../../i18n/index.ts';
import { WriteDialog } from '../../../timeline/WriteDialog.tsx';
import { Input, Label, TextArea } from '../../../ui/controls.tsx';
import { lengthFault } from '../caseWords.ts';
import type { CaseChanges } from './useCaseFile.ts';

export type Question = 'close' | 'outcome' | 'title' | 'dueDay';

interface Wording {
  title: MessageKey;
  label: MessageKey;
  hint?: MessageKey;
  toChange: (typed: string) => CaseChange;
}

const OUTCOME = { label: 'cases.outcome', hint: 'cases.ask.outcomeHint' } as const;
const QUESTIONS: Record<Question, Wording> = {
  close: { ...OUTCOME, title: 'cases.ask.close', toChange: (outcome) => ({ state: 'closed', outcome }) },
  outcome: { ...OUTCOME, title: 'cases.ask.outcome', toChange: (outcome) => ({ outcome }) },
  title: { title: 'cases.ask.rename', label: 'cases.title', toChange: (title) => ({ title }) },
  dueDay: {
    title: 'cases.ask.due',
    label: 'cases.due',
    hint: 'cases.ask.dueHint',
    toChange: (day) => ({ dueDay: day || null }),
  },
};

interface TextQuestionProps {
  question: Question;
  file: CaseFile | undefined;
  changes: CaseChanges;
  onClose: () => void;
}

/** What is typed is asked for in a dialog, so that the timeline gets one change, and none for each key. */
export function TextQuestion({ question, file, changes, onClose }: TextQuestionProps): ReactElement {
  const translate = useTranslate();
  const id = useId();
  const { title, label, hint, toChange } = QUESTIONS[question];
  const field = question === 'close' ? 'outcome' : question;
  const [typed, setTyped] = useState(file?.[field] ?? '');
  const isUntitled = field === 'title' && typed.trim() === '';
  const tooLong = field === 'dueDay' ? undefined : lengthFault(typed, CASE_LIMITS[field]);
  const control = {
    id,
    autoFocus: true,
    dir: 'auto',
    'aria-describedby': hint && `${id}hint`,
    sx: { width: '100%' },
    value: typed,
    onChange: ({ target }: { target: { value: string } }) => setTyped(target.value),
  };
  return (
    <WriteDialog
      title={translate(title)}
      action={translate(question === 'close' ? 'cases.ask.closeButton' : 'common.save')}
      fault={isUntitled ? translate('cases.ask.noTitle') : tooLong}
      write={() => changes.send(toChange(typed.trim()))}
      forToast={changes.forToast}
      onClose={onClose}
    >
      <div>
        <Label htmlFor={id}>{translate(label)}</Label>
        {field === 'outcome' ? (
          <TextArea {...control} />
        ) : (
          <Input
            {...control}
            {...(field === 'dueDay' && { type: 'date', min: '2000-01-01', max: '9998-12-31' })}
          />
        )}
        {hint && (
          <Typography id={`${id}hint`} variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
            {translate(hint)}
          </Typography>
        )}
      </div>
    </WriteDialog>
  );
}
